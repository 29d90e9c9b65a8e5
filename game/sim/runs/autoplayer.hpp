#pragma once

#include "engine/core/random.hpp"
#include "game/sim/course/solver.hpp"

namespace hopstone {

/// Whether anything moves under the ball or in the stretch ahead of it.
bool timing_matters(const World& world);

/// The window of the long shot that is on offer, if there is one, for a press after `wait`.
std::optional<Window> long_shot_window(const World& world, Millis wait);

/// The holds that take one of the charms of the gate that is next, if one is.
std::optional<Window> charm_window(const World& world, std::size_t part);

/// A simulated player. It waits for a good window, aims at its middle, and errs by a set amount. At a gate its seed
/// picks the charm.
class Autoplayer {
public:
    enum class LongShotPolicy : std::uint8_t { plays_safe, takes_long_shots };

    /// The error is normal, with a standard deviation of `jitter_percent` of the hold.
    explicit Autoplayer(std::uint64_t seed, double jitter_percent = 0,
                        LongShotPolicy nerve = LongShotPolicy::plays_safe)
        : seed_(seed), random_(seed, 2), jitter_(jitter_percent / 100), nerve_(nerve) {}

    struct Choice {
        Jump jump;
        std::optional<Window> window;
    };

    /// For a ball that has just come to rest.
    Choice choose(const World& world);

private:
    [[nodiscard]] std::size_t wanted_part(const World& world) const;

    std::uint64_t seed_;
    engine::Random random_;
    double jitter_;
    LongShotPolicy nerve_;
};

} // namespace hopstone
