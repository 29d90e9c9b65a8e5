#pragma once

#include "game/sim/rules/charm.hpp"

namespace hopstone {

inline constexpr int most_hearts = 5;

/// The component of a ball that has hearts and charms.
struct Inventory {
    int hearts = 0;
    Hand charms{};
    int landings_since_miss = 0;
    /// These two act once in each land.
    bool is_umbrella_spent = false;
    bool is_mitten_spent = false;
};

} // namespace hopstone
