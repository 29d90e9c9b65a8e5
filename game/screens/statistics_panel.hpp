#pragma once

#include "game/records/store.hpp"
#include "game/screens/menu_screen.hpp"

namespace hopstone {

inline constexpr Vec2 statistics_size{440, 440};

/// Lifetime totals, recent scores and the player's timing, from `corner` down.
void draw_statistics(const Widgets& ui, Vec2 corner, Mode mode, const Statistics& statistics, const Words& words);

} // namespace hopstone
