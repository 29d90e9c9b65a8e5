#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hopstone {

/// Shared courses hold these numbers, so a new land goes at the end.
enum class LandId : std::uint8_t { dawn, bamboo, glacier, dusk, lantern, orrery };

inline constexpr std::array<std::string_view, 6> land_names{"dawn", "bamboo", "glacier", "dusk", "lantern", "orrery"};

constexpr std::string_view name_of(LandId land) {
    return land_names.at(static_cast<std::size_t>(land));
}

/// Under rules 2 the lands come round again after this many platforms.
inline constexpr int platforms_each_round = 93;

/// Under rules 1 a land is only scenery, and these take turns.
inline constexpr std::array classic_lands{LandId::dawn, LandId::glacier, LandId::dusk, LandId::lantern};
inline constexpr int platforms_each_classic_land = 20;

constexpr LandId classic_land_at(int platform) {
    return classic_lands.at(static_cast<std::size_t>(platform / platforms_each_classic_land) % classic_lands.size());
}

} // namespace hopstone
