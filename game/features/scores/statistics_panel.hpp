#pragma once

#include "game/store/store.hpp"
#include "game/ui/frames.hpp"

namespace hopstone {

/// Totals, recent scores and the player's timing. The timing is always of all time, and says so if the rest
/// `is_of_period`.
Widget describe_statistics(Unit unit, const Statistics& statistics, bool is_of_period, const Words& words);

} // namespace hopstone
