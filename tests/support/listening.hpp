#pragma once

#include "engine/audio/mixer.hpp"
#include "engine/core/math.hpp"

#include <cmath>
#include <complex>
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

    [[nodiscard]] double peak(double from, double to) const {
        float most = 0;
        for (std::size_t i = index_at(from); i < std::min(index_at(to), samples.size()); ++i) {
            most = std::max(most, std::abs(samples[i]));
        }
        return most;
    }

    [[nodiscard]] double steepest_step() const {
        float most = 0;
        for (std::size_t i = 2; i < samples.size(); i += 2) {
            most = std::max(most, std::abs(samples[i] - samples[i - 2]));
        }
        return most;
    }

    /// The strongest frequency from 80 to 2,600 Hz in the next 50 ms, by a plain Fourier sum.
    [[nodiscard]] double pitch_at(double time) const {
        std::pair<double, double> strongest{0, 0};
        for (int step = 0; step < 350; ++step) {
            const double hertz = 80 * std::pow(1.01, step);
            std::complex<double> sum;
            for (std::size_t i = 0; i < index_at(0.05); i += 8) {
                const double turns = hertz * static_cast<double>(i) / 2 / engine::sample_rate;
                sum += std::polar(1.0, engine::tau * turns) * double{samples.at(index_at(time) + i)};
            }
            strongest = std::max(strongest, {std::abs(sum), hertz});
        }
        return strongest.second;
    }
};

} // namespace hopstone::testing
