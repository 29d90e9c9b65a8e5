#pragma once

#include "engine/physics/box_step.hpp"

#include <optional>

namespace engine {

/// How long a ball can follow `arc`, which begins at `start` in the box's step, before it presses
/// on the box; nothing if it is clear for the whole `duration`. Gliding along a face is not pressing.
std::optional<Seconds> sweep(const Arc& arc, double radius, const BoxStep& box, Seconds start, Seconds duration);

/// When a positive gap that changes at `speed` and `acceleration` first reaches zero, or infinity.
Seconds time_to_close(double gap, double speed, double acceleration);

} // namespace engine
