#pragma once

#include "engine/physics/arc.hpp"
#include "game/sim/rules/components.hpp"
#include "game/sim/rules/tuning.hpp"

namespace hopstone {

/// Covers rounding, and a moving box's straying from its true path within a step.
inline constexpr double safety_gap = 0.01;

/// When a flight is first level, left to right, with any of an area, or infinity.
Seconds time_to_overlap_in_x(const engine::Arc& flight, const Bounds& area);

/// No later than when a ball that flies freely from `now` touches a piece or one of its sparks.
/// No work is spent on telling one time past `enough`, which is finite, from another.
Seconds time_to_touch(const engine::Arc& flight, Seconds now, const Blueprint& piece, const Tuning& tuning,
                      Seconds enough);

} // namespace hopstone
