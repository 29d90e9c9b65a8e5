#pragma once

#include "game/features/daily/daily.hpp"

namespace hopstone {

/// How near a score is to gold, from 0 to 1, with a third of the way for each medal.
double progress_to_gold(const Medals& medals, std::int64_t score);

/// A line that fills towards gold, with each medal's score under it. `medals` is null until they are set.
void draw_medal_line(const Widgets& widgets, Vec2 start, double width, const Medals* medals, std::int64_t score,
                     const Words& words);

/// Empty for a streak of no days.
Phrase streak_text(int days, const Words& words);

/// For a result card. Unless `celebration` is null, a medal that is the day's best so far is celebrated.
std::unique_ptr<Panel> medal_panel(const Words& words, const Achievements& achievements, const DailyResult& result,
                                   Celebration* celebration);

} // namespace hopstone
