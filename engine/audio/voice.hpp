#pragma once

#include "engine/audio/note.hpp"
#include "engine/core/random.hpp"

namespace engine {

inline constexpr int sample_rate = 44100;

/// A note as it sounds, a sample at a time. It begins and ends at silence, so it cannot click.
class Voice {
public:
    Voice(const Note& note, std::uint64_t seed);

    double next_sample();
    void stop(Seconds fade);
    [[nodiscard]] bool finished() const;
    [[nodiscard]] const Note& note() const { return note_; }

private:
    [[nodiscard]] double envelope() const;
    double wave(double level);
    double next_noise();

    Note note_;
    Random noise_;
    /// Negative during the delay.
    Seconds age_;
    double pitch_;
    double bend_per_sample_;
    Turns phase_ = 0;
    double low_ = 0;
    double band_ = 0;
    double fade_each_sample_ = 0;
    double fade_ = 1;
};

} // namespace engine
