#pragma once

#include "game/features/coach/jump_history.hpp"
#include "game/ui/frames.hpp"

namespace hopstone {

/// A row for each group with enough jumps: its holds about the middle of their windows, and how many missed.
Widget describe_groups(const JumpStatistics& statistics, bool is_roomy, const Words& words);
/// The player's error now, and a line of it by week.
Widget describe_weeks(const JumpHistory& history, const Words& words);

} // namespace hopstone
