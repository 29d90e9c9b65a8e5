#pragma once

#include "game/records/store.hpp"
#include "game/screens/menu_screen.hpp"

// How runs are put into words, on the result and scores screens alike.

namespace hopstone {

/// Points, or for Dodge, seconds.
Phrase score_text(Mode mode, int score, const Words& words);
/// "Today", "Yesterday" or a date.
Phrase day_text(Day day, Day today, const Words& words);
/// One row of a score table. The run in question is `marked`, by a pointer as well as by colour.
void draw_run_row(const Widgets& ui, const Bounds& row, std::size_t rank, const RunEntry& run, bool marked,
                  const Words& words);

/// Saves a replay in the player's folder, and says where.
void export_replay(Game& game, const Replay& replay);

} // namespace hopstone
