#pragma once

#include "engine/core/random.hpp"
#include "engine/draw/pen.hpp"
#include "game/sim/rules/tuning.hpp"

#include <cmath>

namespace hopstone {

using engine::Colour;
using engine::DrawList;
using engine::Pen;

/// The same number from 0 to 1 whenever it is given the same two, for scattering decoration.
inline double scatter(double item, int aspect) {
    const auto bits = static_cast<std::uint64_t>(static_cast<std::int64_t>(item) * 64 + aspect);
    return engine::Random(bits * 0x2545f4914f6cdd1dU).unit();
}

inline double scatter(double item, int aspect, double least, double most) {
    return engine::mix(least, most, scatter(item, aspect));
}

/// A sine wave from −1 to 1, with one period to each whole number. It is good to a thousandth, which
/// is plenty for decoration, and a frame asks for thousands.
inline double wave(double turns) {
    const double half_turns = 1 - 2 * engine::fraction(turns);
    const double parabola = 4 * half_turns * (1 - std::abs(half_turns));
    return parabola * (0.775 + 0.225 * std::abs(parabola));
}

/// A triangle wave with the range and period of wave().
inline double zigzag(double turns) {
    return 1 - 4 * std::abs(engine::fraction(turns + 0.25) - 0.5);
}

/// Rolling country, from about −1 to 1.
inline double hills(double x) {
    return 0.6 * wave(x) + 0.32 * wave(x * 2.17 + 0.3) + 0.08 * wave(x * 4.73 + 0.7);
}

/// From 0 to 1 as `value` goes from `from` to `to`, and level beyond.
inline double ramp_between(double from, double to, double value) {
    return engine::clamp01((value - from) / (to - from));
}

} // namespace hopstone
