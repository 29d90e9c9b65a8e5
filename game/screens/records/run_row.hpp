#pragma once

#include "engine/ui/widgets.hpp"
#include "game/store/rows/run_entry.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// One row of a score table. The run in question is `marked`, by a pointer as well as by colour.
void draw_run_row(const engine::Widgets& ui, const Bounds& row, std::size_t rank, const RunEntry& run, bool marked,
                  const Words& words);

} // namespace hopstone
