#pragma once

#include "engine/ui/widgets.hpp"
#include "game/store/rows/run_entry.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// One row of a score table.
void draw_run_row(const engine::Widgets& widgets, const Bounds& row, std::size_t rank, const RunEntry& run, Day today,
                  const Words& words);

} // namespace hopstone
