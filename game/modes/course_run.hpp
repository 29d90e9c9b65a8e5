#pragma once

#include "game/course/course_file.hpp"
#include "game/modes/run.hpp"

namespace hopstone {

/// A designed course, played to its goal in as few strokes as can be.
class CourseRun final : public Run {
public:
    explicit CourseRun(const Course& course) : Run(world_of(course)) {}

    /// Every jump, and every miss that did not begin with one.
    [[nodiscard]] int strokes() const { return strokes_; }
    [[nodiscard]] bool finished() const { return finished_; }

private:
    void note(const Event& event) override {
        const bool dropped =
            std::holds_alternative<Missed>(event) && !world_.jumped && checkpoint_.phase == Phase::ready;
        strokes_ += std::holds_alternative<Launched>(event) || dropped ? 1 : 0;
        if (std::holds_alternative<Landed>(event) && at_goal(world_)) {
            finished_ = true;
            world_.phase = Phase::over;
        }
    }

    int strokes_ = 0;
    bool finished_ = false;
};

/// Three for par, two for up to two strokes more, and one for getting there.
inline int stars_for(int strokes, std::optional<int> par) {
    const int over_par = strokes - par.value_or(strokes);
    return over_par <= 0 ? 3 : over_par <= 2 ? 2 : 1;
}

} // namespace hopstone
