#pragma once

#include <cstdint>

namespace engine {

using Seconds = double;
using Millis = std::int64_t;
/// A count of fixed steps, or the number of one.
using Tick = std::int64_t;
/// An angle, counter-clockwise. Whole and quarter turns are exact, which radians never are.
using Turns = double;

inline constexpr Tick steps_per_second = 240;
inline constexpr Seconds step_seconds = 1.0 / steps_per_second;

/// The step that a moment falls in.
constexpr Tick step_of(Millis moment) {
    return moment * steps_per_second / 1000;
}

/// The first whole millisecond that falls in a step.
constexpr Millis start_of(Tick step) {
    return (step * 1000 + steps_per_second - 1) / steps_per_second;
}

constexpr Seconds seconds_of(Tick steps) {
    return static_cast<double>(steps) / steps_per_second;
}

constexpr Turns from_degrees(double degrees) {
    return degrees / 360;
}

} // namespace engine
