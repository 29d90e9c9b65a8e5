#pragma once

#include "engine/ui/widgets.hpp"
#include "game/art/looks.hpp"
#include "game/records/run_entry.hpp"

namespace hopstone {

/// One row of a score table. The run in question is `marked`, by a pointer as well as by colour.
void draw_run_row(const engine::Widgets& ui, const Bounds& row, std::size_t rank, const RunEntry& run, bool marked,
                  const Words& words);

} // namespace hopstone
