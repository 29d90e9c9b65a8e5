#pragma once

#include "game/screens/game.hpp"

namespace hopstone {

struct CourseEnding {
    std::string id;
    std::string name;
    int strokes = 0;
    std::optional<int> par;
    /// Its place among the shipped courses.
    std::optional<std::size_t> number;
    std::function<void()> play_again;
};

/// Stores the result, and shows it.
void open_course_result(Game& game, CourseEnding ending);

} // namespace hopstone
