#pragma once

#include "engine/core/random.hpp"
#include "game/course/solver.hpp"

namespace hopstone {

/// Whether anything moves under the ball or in the stretch ahead of it.
bool timing_matters(const World& world);

/// A simulated player. It waits for a good window, aims at its middle, and errs by a set amount.
class Autoplayer {
public:
    /// The error is normal, with a standard deviation of `jitter_percent` of the hold.
    explicit Autoplayer(std::uint64_t seed, double jitter_percent = 0)
        : random_(seed, 2), jitter_(jitter_percent / 100) {}

    struct Choice {
        Jump jump;
        std::optional<Window> window;
    };

    /// For a ball that has just come to rest.
    Choice choose(const World& world);

private:
    engine::Random random_;
    double jitter_;
};

} // namespace hopstone
