#pragma once

#include "game/sim/rules/world.hpp"

namespace hopstone {

/// Takes a flying ball through the steps in which it can meet nothing, and leaves the world to the
/// last bit as step() would have. Most of a flight is such steps, and they cost far less this way.
/// Call it after a step, and with no command to come.
void coast(World& world);

/// As coast(), but gives up as soon as the ball is sure to fall to the floor with nothing in its way. It then returns
/// false, and the world is of no more use.
[[nodiscard]] bool coast_unless_lost(World& world);

} // namespace hopstone
