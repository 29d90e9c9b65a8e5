// Which course each day's Daily is on, and which runs count as that Daily. The game and the board share this.

#pragma once

#include "game/sim/rulesets/ruleset.hpp"

namespace hopstone {

inline constexpr Day first_daily = *journey_rules.first_daily;

constexpr int daily_number(Day day) {
    return day - first_daily + 1;
}

const Ruleset& daily_rules(Day day);
/// The course whose number is the date's own digits, such as 20260314.
std::uint64_t daily_seed(Day day, const Ruleset& rules);
std::uint64_t daily_seed(Day day);

/// The day whose numbered Daily is on this course, if there is one.
std::optional<Day> daily_on(std::uint64_t seed, int rules);
/// The date in a seed's last eight digits, if they are one from 1970 on.
std::optional<Day> day_in_seed(std::uint64_t seed);

/// A table under the rules that a new game in it has today.
Ranking usual_ranking(const Table& table, Day today);

/// Where a run is ranked.
struct Placing {
    Table table = tables::endless;
    int rules = classic_rules.number;
    /// In the Daily's table, the date whose Daily it is.
    std::optional<Day> daily{};

    bool operator==(const Placing&) const = default;
};

/// A Daily's course is the Daily on its own day, however the player came by it, and on any other day it is a chosen
/// seed like the rest. A run that was begun as the Daily keeps its date, whenever it ends or arrives. `begun_on` is by
/// the player's calendar.
Placing place_run(const Table& played_as, int rules, std::uint64_t seed, Day begun_on);

} // namespace hopstone
