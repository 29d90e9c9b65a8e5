#pragma once

#include "engine/core/math.hpp"

namespace engine {

/// Maps the part of the time that has passed to the part of the way that is done; 0 to 0, 1 to 1.
using Ease = double (*)(double);

namespace ease {

inline double linear(double part) {
    return part;
}
inline double out(double part) {
    return 1 - square(1 - part) * (1 - part);
}
/// Half a cosine wave.
inline double in_out(double part) {
    return (1 - rotation(part / 2).cos) / 2;
}
/// Passes the end by a tenth and comes back.
inline double overshoot(double part) {
    const double left = part - 1;
    return 1 + left * left * (2.7 * left + 1.7);
}

} // namespace ease
} // namespace engine
