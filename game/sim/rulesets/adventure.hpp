#pragma once

// The Adventure has a ruleset for each grade, so that a seed's code names its grade, and each has its own ranking.

#include "game/sim/generator/adventure/grade.hpp"
#include "game/sim/rulesets/ruleset.hpp"

namespace hopstone {

std::unique_ptr<Generator> make_road_generator(std::uint64_t seed, const Tuning& tuning);
std::unique_ptr<CourseOutline> make_road_outline(std::uint64_t seed, const Tuning& tuning);

inline constexpr int grade_count = static_cast<int>(grades.size());

inline constexpr std::array adventure_tables{tables::adventure, tables::assisted_adventure, tables::camps[0],
                                             tables::camps[1],  tables::camps[2],           tables::camps[3],
                                             tables::camps[4]};

constexpr Ruleset adventure_rules(int grade) {
    constexpr std::array<std::string_view, grades.size()> names{"grade_1", "grade_2", "grade_3", "grade_4", "grade_5"};
    const int number = journey_rules.number + grade;
    return {.number = number,
            .name = names.at(static_cast<std::size_t>(grade - 1)),
            .tuning = {.perfect_distance = grade_numbered(grade).perfect_distance,
                       .quick_points = 1,
                       .aims_at_next = true,
                       .hearts = 3,
                       .grade = grade},
            .make_generator = make_road_generator,
            .make_outline = make_road_outline,
            .first_seed = static_cast<std::uint64_t>(number) * seeds_between_rules,
            .tables = adventure_tables};
}

/// The grade that these rules are of, or 0.
int grade_of_rules(int number);

/// The hardest grade that suits a player with this error. With none, the first.
int grade_for_error(std::optional<double> error_percent);

} // namespace hopstone
