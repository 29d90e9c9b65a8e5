#pragma once

#include "engine/audio/note.hpp"
#include "engine/core/random.hpp"

#include <span>

namespace engine {

inline constexpr int sample_rate = 44100;

/// A note as it sounds. It begins and ends at silence, so it cannot click.
class Voice {
public:
    Voice(const Note& note, std::uint64_t seed);

    /// Fills in the next samples, and returns them less any that are still in the note's delay.
    std::span<const double> render(std::span<double> samples);
    void stop(Seconds fade);
    [[nodiscard]] bool finished() const { return is_last_ramp_ && ramp_.samples_left == 0; }
    [[nodiscard]] const Note& note() const { return note_; }

private:
    /// The envelope and the pitch change slowly, so a few samples at a time follow straight lines.
    struct Ramp {
        std::size_t samples_left = 0;
        Turns phase = 0;
        Turns phase_step = 0;
        double level = 0;
        double level_step = 0;
        double gain = 0;
        double gain_step = 0;
    };

    [[nodiscard]] double envelope() const;
    [[nodiscard]] Turns vibrato() const;
    void begin_ramp();
    void render_ramp(std::span<double> samples);
    template <typename Wave> void fill(std::span<double> samples, Wave wave);

    Note note_;
    Random noise_;
    std::size_t delay_left_;
    Ramp ramp_;
    // These are as they will be at the ramp's end.
    Seconds age_ = 0;
    double pitch_;
    double fade_ = 1;
    bool is_last_ramp_ = false;

    double bend_each_ramp_;
    double fade_each_ramp_ = 0;
    double low_ = 0;
    double band_ = 0;
};

} // namespace engine
