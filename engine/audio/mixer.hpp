#pragma once

#include "engine/audio/voice.hpp"

#include <array>
#include <mutex>
#include <span>
#include <vector>

namespace engine {

/// Sums the sounding notes into stereo. One thread may play notes while another renders.
class Mixer {
public:
    Mixer();

    /// With every voice busy the note is dropped, since cutting another short would click. So a
    /// mixer that nothing renders fills up once, and costs nothing more.
    void play(const Note& note);
    void stop(int tag);
    /// From 0 to 1.
    void set_volume(Bus bus, double volume);

    /// Fills interleaved left and right samples, all well inside ±1.
    void render(std::span<float> samples);

private:
    struct Echo {
        std::vector<double> line;
        std::size_t place = 0;
        double tone = 0;
        double pass(double input);
    };

    std::mutex mutex_;
    std::vector<Voice> voices_;
    std::uint64_t played_ = 0;
    std::array<double, 2> wanted_volumes_{1, 1};
    std::array<double, 2> volumes_{0, 0};
    std::array<Echo, 2> echoes_;
    /// Frames until the echoes have died away and rendering can rest.
    std::size_t ringing_ = 0;
};

} // namespace engine
