#include "game/sim/rulesets/daily.hpp"

#include "game/sim/rulesets/seeds.hpp"

namespace hopstone {

const Ruleset& daily_rules(Day day) {
    // The days before the first Daily are under its rules too.
    const Ruleset* found = &journey_rules;
    for (const Ruleset& rules : all_rulesets()) {
        if (rules.first_daily && *rules.first_daily <= day) {
            found = &rules;
        }
    }
    return *found;
}

std::uint64_t daily_seed(Day day, const Ruleset& rules) {
    const Date date = date_of(day);
    const int digits = (date.year * 100 + date.month) * 100 + date.day;
    return seed_under(rules, static_cast<std::uint64_t>(digits));
}

std::uint64_t daily_seed(Day day) {
    return daily_seed(day, daily_rules(day));
}

std::optional<Day> day_in_seed(std::uint64_t seed) {
    const auto digits = static_cast<int>(seed % 100000000);
    const Date date{.year = digits / 10000, .month = digits / 100 % 100, .day = digits % 100};
    return date.year >= 1970 ? day_of(date) : std::nullopt;
}

std::optional<Day> daily_on(std::uint64_t seed, int rules) {
    const std::optional<Day> day = day_in_seed(seed);
    const bool is_daily = day && *day >= first_daily && rules == daily_rules(*day).number && seed == daily_seed(*day);
    return is_daily ? day : std::nullopt;
}

Ranking usual_ranking(const Table& table, Day today) {
    const Ruleset& rules = table == tables::daily ? daily_rules(today) : usual_rules_for(table);
    return {table, rules.number};
}

Placing place_run(const Table& played_as, int rules, std::uint64_t seed, Day begun_on) {
    const bool is_on_that_days_course = played_as == tables::endless && daily_on(seed, rules) == begun_on;
    if (played_as == tables::daily || is_on_that_days_course) {
        return {tables::daily, rules, day_in_seed(seed)};
    }
    return {played_as, rules};
}

} // namespace hopstone
