#pragma once

#include "game/sim/rules/world.hpp"

namespace hopstone {

/// Turns a button's timestamped edges into one command for each step. A hold is the difference of
/// two timestamps, and an edge acts on the step that it falls in, so frames play no part.
/// Moments are in the run's own time.
class HoldTimer {
public:
    void press(Millis moment) { edges_.push_back({moment, true, {}}); }
    /// A `hold` that is given stands in for the timed one.
    void release(Millis moment, std::optional<Millis> hold = {}) { edges_.push_back({moment, false, hold}); }
    /// Forgets the button: nothing launches until it is pressed again.
    void cancel();

    /// Call once before each step.
    Command command(const World& world);

    /// Whether the world's next step would take in a release.
    [[nodiscard]] bool release_due(const World& world) const;

    /// How long the ball has been charging at a moment, if it is.
    [[nodiscard]] std::optional<Millis> charge(const World& world, Millis moment) const;

private:
    struct Edge {
        Millis moment;
        bool down;
        std::optional<Millis> hold;
    };
    struct Press {
        Millis moment;
        /// Later than `moment` if the press was delivered after its step had run.
        Millis taken;
    };

    void finish_hold(const World& world, const Press& press, const Edge& release);

    std::vector<Edge> edges_;
    std::optional<Press> held_;
    std::optional<Jump> released_;
};

} // namespace hopstone
