#include "game/sim/rulesets/adventure.hpp"

#include "game/sim/generator/adventure/road_generator.hpp"

namespace hopstone {

std::unique_ptr<Generator> make_road_generator(std::uint64_t seed, const Tuning& tuning) {
    return std::make_unique<RoadGenerator>(seed, tuning);
}

std::unique_ptr<CourseOutline> make_road_outline(std::uint64_t seed, const Tuning& tuning) {
    return std::make_unique<RoadOutline>(seed, tuning);
}

int grade_of_rules(int number) {
    const Ruleset* rules = ruleset_numbered(number);
    return rules != nullptr ? rules->tuning.grade : 0;
}

int grade_for_error(std::optional<double> error_percent) {
    // Skill is steep, so a grade is suggested only to a player who is nearly as steady as its own.
    constexpr double leeway = 1.15;
    int grade = 1;
    while (error_percent && grade < grade_count && *error_percent <= leeway * grade_numbered(grade + 1).error_percent) {
        ++grade;
    }
    return grade;
}

} // namespace hopstone
