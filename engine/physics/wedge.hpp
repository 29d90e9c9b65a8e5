#pragma once

#include "engine/physics/ball.hpp"
#include "engine/physics/box_step.hpp"

#include <array>
#include <optional>

namespace engine {

/// A ball held by two boxes at once, at the end of a step.
struct Wedge {
    Vec2 position;
    Vec2 velocity;
    /// Which of the two bears more of it, and its speed along that one.
    std::size_t lower;
    double slip;
    bool resting;
};

/// Keeps the ball touching both boxes from `start` to the end of the step.
/// Nothing if they close on it with no way out.
std::optional<Wedge> follow_wedge(const Ball& ball, const std::array<BoxStep, 2>& boxes, Vec2 gravity, Seconds start);

} // namespace engine
