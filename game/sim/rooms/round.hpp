// One round of a room: a single jump, which everyone makes from the same spot.

#pragma once

#include "game/sim/course/course_file.hpp"
#include "game/sim/rules/step.hpp"

namespace hopstone {

/// The time to press and release in, by the guest's own clock.
inline constexpr Millis round_clock = 8000;
/// The most that a wait and a hold may add up to. A hold that is counted in notches can end after the clock.
inline constexpr Millis longest_round_jump = 10000;
inline constexpr int most_rounds = 24;
inline constexpr int perfect_round_points = 5;

/// A proved course of two platforms: the ball's and its target. `round` counts from 1, and each begins on the target of
/// the one `before`, which is null for the first.
Course round_course(std::uint64_t seed, int round, const Course* before);

/// The ball is at rest on platform `round`. Throws engine::BadInput for a course that is not a round's.
World round_world(const Course& course, int round);

/// The time in which the target's motion repeats, or 0 if it is still.
Tick cycle_of_round(const World& start);

/// The world one step after the jump has left the ground.
World launched_world(const World& start, const Jump& jump, Events& events);

struct RoundResult {
    Result result = Result::missed;
    /// From 1 at the platform's edge to 3 beside the mark, and more on it.
    int points = 0;
};

RoundResult fly_round_jump(const World& start, const Jump& jump);

} // namespace hopstone
