#pragma once

#include "engine/audio/mixer.hpp"
#include "engine/core/math.hpp"

#include <vector>

namespace hopstone::testing {

/// Stereo samples, judged by their left channel. Times are in seconds.
struct Recording {
    std::vector<float> samples;

    static Recording of(engine::Mixer& mixer, double duration) {
        Recording sound;
        sound.take(mixer, duration);
        return sound;
    }

    void take(engine::Mixer& mixer, double duration) {
        const std::size_t before = samples.size();
        samples.resize(before + index_at(duration));
        mixer.render(std::span(samples).subspan(before));
    }

    [[nodiscard]] static std::size_t index_at(double time) {
        return 2 * static_cast<std::size_t>(time * engine::sample_rate);
    }
    [[nodiscard]] double duration() const { return static_cast<double>(samples.size()) / 2 / engine::sample_rate; }

    [[nodiscard]] double peak(double from, double to) const;

    [[nodiscard]] double steepest_step() const;

    /// In LUFS, by ITU-R BS.1770 without its gate: both channels' mean squares, after a shelf and a high-pass.
    [[nodiscard]] double loudness() const;

    /// The strongest frequency from 80 to 2,600 Hz in the next 50 ms, by a plain Fourier sum.
    [[nodiscard]] double pitch_at(double time) const;
};

} // namespace hopstone::testing
