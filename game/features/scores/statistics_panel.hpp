#pragma once

#include "engine/ui/widgets.hpp"
#include "game/store/store.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

inline constexpr Vec2 statistics_size{440, 440};

/// Totals, recent scores and the player's timing, from `corner` down. The timing is always of all time, and
/// says so if the rest `is_of_period`.
void draw_statistics(const engine::Widgets& widgets, Vec2 corner, Unit unit, const Statistics& statistics,
                     bool is_of_period, const Words& words);

} // namespace hopstone
