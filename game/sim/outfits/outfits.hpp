#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>

namespace hopstone {

// What a player can wear. None of it changes how a ball plays.

/// Shared codes hold these numbers, so a new ball goes at the end.
enum class BallId : std::uint8_t {
    pip,
    sprout,
    cat,
    rambler,
    bunny,
    frog,
    penguin,
    bandit,
    bee,
    wizard,
    robot,
    comet,
    monarch,
    aviator,
    yeti,
    knight,
    astronaut,
    dragon,
    owl,
    fox,
    panda,
    pirate,
};
inline constexpr std::array<std::string_view, 22> ball_names{
    "pip",   "sprout",  "cat",     "rambler", "bunny",  "frog",      "penguin", "bandit", "bee", "wizard", "robot",
    "comet", "monarch", "aviator", "yeti",    "knight", "astronaut", "dragon",  "owl",    "fox", "panda",  "pirate"};

/// What the summit of each grade of the Adventure gives.
inline constexpr std::array summit_balls{BallId::aviator, BallId::yeti, BallId::knight, BallId::astronaut,
                                         BallId::dragon};

enum class TrailId : std::uint8_t {
    dots,
    petals,
    bubbles,
    leaves,
    notes,
    snow,
    ink,
    stars,
    rainbow,
    hearts,
    feathers,
    embers,
    gears,
    lanterns,
    confetti
};
inline constexpr std::array<std::string_view, 15> trail_names{"dots",     "petals", "bubbles", "leaves",   "notes",
                                                              "snow",     "ink",    "stars",   "rainbow",  "hearts",
                                                              "feathers", "embers", "gears",   "lanterns", "confetti"};

using Outfit = std::variant<BallId, TrailId>;

constexpr std::string_view name_of(BallId ball) {
    return ball_names.at(static_cast<std::size_t>(ball));
}

constexpr std::string_view name_of(TrailId trail) {
    return trail_names.at(static_cast<std::size_t>(trail));
}

constexpr std::string_view name_of(const Outfit& outfit) {
    return std::visit([](auto worn) { return name_of(worn); }, outfit);
}

} // namespace hopstone
