#pragma once

#include "game/sim/generator/course_outline.hpp"
#include "game/sim/generator/journey/course_planner.hpp"

namespace hopstone {

/// Reads the plan that the generator lays out. A leg that cannot be proved only ever becomes simpler.
class JourneyOutline final : public CourseOutline {
public:
    explicit JourneyOutline(std::uint64_t seed) : planner_(seed) {}

    [[nodiscard]] Visit visit_at(int platform) const override {
        const int in_round = platform % platforms_each_round;
        if (in_round < CoursePlanner::dawn_platforms) {
            return {platform - in_round, CoursePlanner::dawn_platforms};
        }
        return {platform - (in_round - CoursePlanner::dawn_platforms) % CoursePlanner::land_platforms,
                CoursePlanner::land_platforms};
    }

    std::string_view set_piece_at(int platform) override {
        while (platform_ < platform) {
            advance();
        }
        return leg_.set_piece;
    }

    bool has_danger_by(int platform) override {
        while (platform_ < platform) {
            advance();
            if (leg_.recipe.needs_timing() || leg_.recipe.surface == Kind::crumble) {
                return true;
            }
        }
        return false;
    }

private:
    void advance() {
        leg_ = planner_.next();
        ++platform_;
    }

    CoursePlanner planner_;
    /// The leg that leads to `platform_`.
    Leg leg_;
    int platform_ = 0;
};

} // namespace hopstone
