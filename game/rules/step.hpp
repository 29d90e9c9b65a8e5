#pragma once

#include "game/rules/events.hpp"
#include "game/rules/world.hpp"

namespace hopstone {

/// Advances the game by one step, and appends what happened.
/// Live play, `sim`, the solver, replays and ghosts all go through here.
void step(World& world, const Command& command, Events& events);

/// How a jump ended.
struct Outcome {
    Result result = Result::missed;
    int points = 0;
    /// The first step after it.
    Tick step = 0;
    Vec2 position{0, 0};
    int platform = 0;

    bool operator==(const Outcome&) const = default;
};

/// Gives `command` to the next step, then steps on until the ball rests or the run is over.
/// `events` is cleared first.
Outcome fly(World& world, const Command& command, Events& events);

} // namespace hopstone
