#pragma once

#include "game/sim/course/promise.hpp"

namespace hopstone {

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
