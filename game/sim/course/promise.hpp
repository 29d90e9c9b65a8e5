#pragma once

#include "game/sim/rules/tuning.hpp"

namespace hopstone {

/// The promise: no jump has a narrower window, and where timing matters, such a window opens within
/// `longest_wait` of any arrival and stays open for `least_opening`.
inline constexpr Millis window_floor = 100;
inline constexpr Millis longest_wait = 4000;
inline constexpr Millis least_opening = 150;

/// The camera never shows less than this, so no stretch may need more.
inline constexpr Vec2 stretch_limit{12.8, 6.6};

} // namespace hopstone
