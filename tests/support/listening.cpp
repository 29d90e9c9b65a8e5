#include "tests/support/listening.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>

namespace hopstone::testing {
namespace {

struct Biquad {
    std::array<double, 3> forward;
    std::array<double, 2> back;
    std::array<double, 2> state{};

    double pass(double input) {
        const double output = forward[0] * input + state[0];
        state = {forward[1] * input - back[0] * output + state[1], forward[2] * input - back[1] * output};
        return output;
    }
};

} // namespace

double Recording::peak(double from, double to) const {
    float most = 0;
    for (std::size_t i = index_at(from); i < std::min(index_at(to), samples.size()); ++i) {
        most = std::max(most, std::abs(samples[i]));
    }
    return most;
}

double Recording::steepest_step() const {
    float most = 0;
    for (std::size_t i = 2; i < samples.size(); i += 2) {
        most = std::max(most, std::abs(samples[i] - samples[i - 2]));
    }
    return most;
}

double Recording::loudness() const {
    double power = 0;
    for (const std::size_t channel : {0U, 1U}) {
        // The standard's two filters, at 44.1 kHz.
        Biquad shelf{{1.53084123, -2.65098000, 1.16907908}, {-1.66365511, 0.71259543}};
        Biquad high_pass{{1, -2, 1}, {-1.98916967, 0.98919904}};
        for (std::size_t i = channel; i < samples.size(); i += 2) {
            power += engine::square(high_pass.pass(shelf.pass(samples[i])));
        }
    }
    return -0.691 + 10 * std::log10(2 * power / static_cast<double>(samples.size()));
}

double Recording::pitch_at(double time) const {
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

} // namespace hopstone::testing
