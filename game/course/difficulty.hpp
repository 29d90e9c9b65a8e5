#pragma once

#include "game/rules/tuning.hpp"

namespace hopstone {

/// The promise: no jump has a narrower window, and where timing matters, such a window opens within
/// `longest_wait` of any arrival and stays open for `least_opening`.
inline constexpr Millis window_floor = 100;
inline constexpr Millis longest_wait = 4000;
inline constexpr Millis least_opening = 150;

/// The camera never shows less than this, so no stretch may need more.
inline constexpr Vec2 stretch_limit{12.8, 6.6};

/// From 0 at the first platform to 1 where the course stops getting harder.
inline double difficulty(int platform) {
    return std::min(platform / 120.0, 1.0);
}

/// The window that an ordinary jump to this platform is built for, in milliseconds.
inline double usual_window(int platform) {
    const double left = 1 - difficulty(platform);
    return engine::mix(128.0, 405.0, left * (0.6 + 0.4 * left));
}

} // namespace hopstone
