#pragma once

#include "game/sim/rules/world.hpp"

#include <optional>

namespace hopstone {

/// Takes a flying ball through the steps in which it can meet nothing, and leaves the world to the
/// last bit as step() would have. Most of a flight is such steps, and they cost far less this way.
/// Call it after a step, and with no command to come.
void coast(World& world);

/// The platform that a sliding ball is sure to stop on, by the closed form of its slide. Nothing if
/// that is a near thing, or if any other piece might have a say.
std::optional<int> sure_resting_place(const World& world);

} // namespace hopstone
