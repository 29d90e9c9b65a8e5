#pragma once

#include "game/screens/kit/menu_screen.hpp"
#include "game/sim/progress/goals.hpp"

#include <string>

namespace hopstone {

/// A line that fills towards gold, with each medal's score under it. `medals` is null until they are set.
void draw_medal_line(const Widgets& ui, Vec2 start, double width, const Medals* medals, std::int64_t score,
                     const Words& words);

struct DailyResult {
    Day day = 0;
    std::int64_t score = 0;
    /// How many the score is the best of. Nothing for a run after the day had gone, which is not counted.
    std::optional<std::int64_t> tries;
    bool is_assisted = false;
};

/// A few lines for a chat. They give nothing of the course away.
std::string daily_boast(const DailyResult& result, const Medals& medals, const Words& words);

} // namespace hopstone
