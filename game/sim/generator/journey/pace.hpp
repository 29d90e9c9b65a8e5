#pragma once

#include "engine/core/math.hpp"
#include "game/sim/rules/land_id.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hopstone {

// How the journey grows harder.

/// The ordinary holds.
inline constexpr double shortest_hold = 400;
inline constexpr double longest_hold = 1100;

/// From 0 at the first platform to 1 where the course stops getting harder.
inline double hardness_at(int platform) {
    return std::min(platform / 120.0, 1.0);
}

/// The window that an ordinary jump to this platform is built for, in milliseconds.
inline double window_at(int platform, double hold) {
    // At platforms 0, 20, 40 and so on, for a hold of 750 ms.
    static constexpr std::array middling{342.0, 260.0, 190.0, 150.0, 126.0, 118.0, 112.0, 112.0};
    const double place = 6 * hardness_at(platform);
    const auto before = static_cast<std::size_t>(place);
    const double usual = engine::mix(middling.at(before), middling.at(before + 1), engine::fraction(place));
    // A hand errs in proportion to its hold, so at first a long leap gets a wider platform than a hop.
    const double proportion = std::sqrt(hold / 750 * std::sqrt(hold / 750));
    return std::max(usual * engine::mix(proportion, 1.0, std::min(platform / 90.0, 1.0)), middling.back());
}

/// Below 1, short holds are the commoner, as they must be while long ones have the wider windows.
inline double long_hold_bias_at(int platform) {
    return platform < 100 ? engine::mix(0.25, 1.0, platform / 100.0) : 1.7;
}

/// A long shot's points grow with the lands, as do the streaks that it puts at stake.
inline int long_shot_points(int platform) {
    return 5 * std::min(1 + (platform + 3) / 16, 6);
}

} // namespace hopstone
