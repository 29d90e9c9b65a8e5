#pragma once

#include "game/sim/rules/events.hpp"
#include "game/sim/rules/world.hpp"

#include <functional>

namespace hopstone {

/// Advances the game by one step, and appends what happened.
/// Live play, `sim`, the solver, replays and ghosts all go through here.
void step(World& world, const Command& command, Events& events);

/// Whether any piece that moves, or holds sparks, could touch the ball where it is.
bool is_within_reach_of_motion(const World& world);

/// Whether steps with this command would change nothing but the time, however many there were.
bool is_undisturbed(const World& world, const Command& command);

/// Is called at each step of a long job, and can throw to end it.
using Watchdog = std::function<void()>;

/// How a jump ended.
struct Outcome {
    Result result = Result::missed;
    int points = 0;
    /// The first step after it.
    Tick step = 0;
    Vec2 position{0, 0};
    int platform = 0;
    /// The hearts that are left, and the charm that the jump took.
    int hearts = 0;
    std::optional<Charm> charm{};

    bool operator==(const Outcome&) const = default;
};

/// Gives `command` to the next step, then steps on until the ball rests or has missed.
/// `events` is cleared first.
Outcome fly(World& world, const Command& command, Events& events, const Watchdog& watchdog = {});

} // namespace hopstone
