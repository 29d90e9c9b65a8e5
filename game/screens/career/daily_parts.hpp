#pragma once

#include "game/progress/goals.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include <string>

namespace hopstone {

/// A line that fills towards gold, with each medal's score under it. `medals` is null until they are set.
void draw_medal_line(const Widgets& ui, Vec2 start, double width, const Medals* medals, std::int64_t score,
                     const Words& words);

/// A few lines for a chat. They give nothing of the course away.
std::string daily_boast(const Achievements& achievements, Day day, const Words& words);

} // namespace hopstone
