#pragma once

#include "engine/ui/widgets.hpp"
#include "game/art/looks.hpp"
#include "game/records/store.hpp"

namespace hopstone {

inline constexpr Vec2 statistics_size{440, 440};

/// Lifetime totals, recent scores and the player's timing, from `corner` down.
void draw_statistics(const engine::Widgets& ui, Vec2 corner, Unit unit, const Statistics& statistics,
                     const Words& words);

} // namespace hopstone
