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
    monarch
};
inline constexpr std::array<std::string_view, 13> ball_names{"pip",   "sprout",  "cat",    "rambler", "bunny",
                                                             "frog",  "penguin", "bandit", "bee",     "wizard",
                                                             "robot", "comet",   "monarch"};

enum class TrailId : std::uint8_t { dots, petals, bubbles, leaves, notes, snow, ink, stars, rainbow };
inline constexpr std::array<std::string_view, 9> trail_names{"dots", "petals", "bubbles", "leaves", "notes",
                                                             "snow", "ink",    "stars",   "rainbow"};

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
