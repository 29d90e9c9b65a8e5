// The router's ways of copying a Daily's result, which may have to wait for the day's medals.

#include "game/screens/career/daily_parts.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/router.hpp"

namespace hopstone {
namespace {

/// A run that was begun before midnight may end on the day after.
int best_unassisted_on(Store& store, Day day) {
    const std::uint64_t seed = daily_seed(day, journey_rules);
    for (const RunEntry& run : store.top_between({tables::daily, journey_rules.number}, day, day + 1, -1)) {
        if (run.seed == seed) {
            return run.score.points;
        }
    }
    return 0;
}

} // namespace

void Router::copy_daily_result(Day day) {
    const auto unassisted = needs_.store.ask([day](Store& store) { return best_unassisted_on(store, day); });
    needs_.errands.await(unassisted, [this, day](int best_unassisted) {
        const Achievements& done = progress_.achievements();
        const std::int64_t best = done.best_on(day);
        copy_with_medal(
            {.day = day, .score = best, .tries = done.tries_on(day), .is_assisted = best > best_unassisted});
    });
}

void Router::copy_past_daily_result(Day day, int score, bool is_assisted) {
    copy_with_medal({.day = day, .score = score, .tries = std::nullopt, .is_assisted = is_assisted});
}

void Router::copy_with_medal(const DailyResult& result) {
    progress_.want_medals(result.day);
    const auto has_medals = [this, day = result.day] { return progress_.achievements().medals_of(day) != nullptr; };
    needs_.errands.await_until(has_medals, [this, result] {
        const Words& words = kit_.looks.words;
        copy_text(daily_boast(result, *progress_.achievements().medals_of(result.day), words),
                  words["notice.result_copied"], needs_.host, needs_.notices, words);
    });
}

} // namespace hopstone
