#pragma once

#include "game/sim/progress/goals.hpp"
#include "game/view/art/style/words.hpp"

namespace hopstone {

struct DailyResult {
    Day day = 0;
    std::int64_t score = 0;
    /// How many the score is the best of. Nothing for a run after the day had gone, which is not counted.
    std::optional<std::int64_t> tries{};
    bool is_assisted = false;
};

/// A few lines for a chat. They give nothing of the course away.
std::string daily_share_text(const DailyResult& result, const Medals& medals, const Words& words);

} // namespace hopstone
