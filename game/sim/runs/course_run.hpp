#pragma once

#include "game/sim/course/course_file.hpp"
#include "game/sim/runs/run.hpp"

namespace hopstone {

/// A jump, or a miss that began with none.
struct CourseStroke {
    /// On the world's clock, which goes back when a missed ball is returned.
    Tick step = 0;
    std::optional<Millis> hold{};

    bool operator==(const CourseStroke&) const = default;
};

/// A designed course, played to its goal in as few strokes as can be.
class CourseRun final : public Run {
public:
    explicit CourseRun(const Course& course, Goal goal = at_goal) : Run(world_of(course), goal) {}

    /// Every jump, and every miss that did not begin with one.
    [[nodiscard]] int strokes() const { return strokes_; }

    /// All that is needed to play it again.
    [[nodiscard]] const std::vector<CourseStroke>& record() const { return record_; }

private:
    void note(const Event& event) override {
        const bool launched = std::holds_alternative<Launched>(event);
        const bool missed = std::holds_alternative<Missed>(event);
        const bool has_rested = checkpoint_.phase() == Phase::ready;
        if (launched || (missed && !in_own_jump_ && has_rested)) {
            ++strokes_;
        }
        if (launched || (missed && !in_own_jump_)) {
            record_.push_back(
                {world_.tick - 1, launched ? std::optional(std::get<Launched>(event).jump.hold) : std::nullopt});
        }
        if (launched || missed || std::holds_alternative<Landed>(event)) {
            in_own_jump_ = launched;
        }
    }

    int strokes_ = 0;
    std::vector<CourseStroke> record_;
    bool in_own_jump_ = false;
};

/// Three for par, two for up to two strokes more, and one for getting there.
inline int stars_for(int strokes, std::optional<int> par) {
    const int over_par = strokes - par.value_or(strokes);
    if (over_par <= 0) {
        return 3;
    }
    return over_par <= 2 ? 2 : 1;
}

} // namespace hopstone
