#pragma once

#include "engine/physics/box.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace hopstone {

/// Shared courses and packed runs hold these numbers, so a new kind takes the next, and none is ever changed.
enum class Kind : std::uint8_t {
    stone = 0,
    ice = 1,
    sand = 2,
    ramp = 3,
    wall = 4,
    spring = 5,
    crumble = 6,
    lantern = 7,
    chime = 8,
    kiosk = 9,
    music_box = 10,
    goal = 11,
    sparks = 12,
};

/// What a piece is for, which decides the components that it gets.
enum class Role : std::uint8_t { platform, fragile_platform, deflector, cage };

struct KindTraits {
    Kind kind;
    /// As in course files.
    std::string_view name;
    /// As in `sim`'s features.
    std::string_view feature;
    Role role;
    engine::Material material;
    /// Points for waiting on it.
    int prize;
};

// clang-format off
inline constexpr std::array kinds{
    //         kind             name         feature    role                     bounce friction drag  prize
    KindTraits{Kind::stone,     "stone",     "stone",   Role::platform,         {0,     1,       0},   0},
    KindTraits{Kind::ice,       "ice",       "ice",     Role::platform,         {0,     0.17,    0},   0},
    KindTraits{Kind::sand,      "sand",      "sand",    Role::platform,         {0,     0.1,     9},   0},
    KindTraits{Kind::ramp,      "ramp",      "ramp",    Role::deflector,        {0.75,  0,       0},   0},
    KindTraits{Kind::wall,      "wall",      "wall",    Role::deflector,        {0.7,   0,       0},   0},
    KindTraits{Kind::spring,    "spring",    "spring",  Role::deflector,        {1.2,   0,       0},   0},
    KindTraits{Kind::crumble,   "crumble",   "crumble", Role::fragile_platform, {0,     1,       0},   0},
    KindTraits{Kind::lantern,   "lantern",   "bonus",   Role::platform,         {0,     1,       0},   5},
    KindTraits{Kind::chime,     "chime",     "bonus",   Role::platform,         {0,     1,       0},   10},
    KindTraits{Kind::kiosk,     "kiosk",     "bonus",   Role::platform,         {0,     1,       0},   15},
    KindTraits{Kind::music_box, "music_box", "bonus",   Role::platform,         {0,     1,       0},   30},
    KindTraits{Kind::goal,      "goal",      "goal",    Role::platform,         {0,     1,       0},   0},
    KindTraits{Kind::sparks,    "sparks",    "sparks",  Role::cage,             {0,     0,       0},   0},
};
// clang-format on

constexpr const KindTraits& traits(Kind kind) {
    return kinds.at(static_cast<std::size_t>(kind));
}

constexpr bool is_platform(Kind kind) {
    return traits(kind).role == Role::platform || traits(kind).role == Role::fragile_platform;
}

} // namespace hopstone
