#pragma once

#include "game/features/daily/daily.hpp"

namespace hopstone {

/// A few lines for a chat: the day, the medal, the score, and a square for each jump, or in a long run for each few.
/// They give nothing of the course away. `log` is the run's.
std::string daily_share_text(const DailyResult& result, const Medals& medals, const JumpLog& log, const Words& words);

} // namespace hopstone
