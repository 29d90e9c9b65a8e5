#include "game/board/server/listing.hpp"

#include "game/board/server/refusal.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace hopstone {

Placing placing_of(const Challenge& run, Day today) {
    const bool is_assisted = run.table == tables::assisted;
    if (run.rules == classic_rules.number) {
        return {is_assisted ? "classic_assisted" : "classic", today};
    }
    // The dates of two places can be two days apart.
    constexpr int widest_gap = 2;
    const std::optional<Day> day = day_in_seed(run.seed);
    if (run.table == tables::daily && day && *day > today + widest_gap) {
        throw Refusal(422, fmt::format("the Daily of {} has not begun", iso_date(*day)));
    }
    // As in the game, the day's course is the Daily however it was come by.
    const bool is_on_current_daily = day && daily_on(run.seed, run.rules) && std::abs(*day - today) < widest_gap;
    if (day && !is_assisted && (run.table == tables::daily || is_on_current_daily)) {
        return {"daily", *day};
    }
    return {is_assisted ? "assisted" : "endless", today};
}

std::string Listing::key() const {
    std::string period = is_weekly ? iso_date(start_of_week(placing.day)) : "all";
    if (placing.table == "daily") {
        period = iso_date(placing.day);
    }
    return fmt::format("{} {}{}", placing.table, period, is_fresh_only ? " fresh" : "");
}

std::vector<Listing> listings_of(const Placing& placing, bool is_fresh) {
    std::vector<Listing> listings;
    for (const bool is_weekly : {false, true}) {
        for (const bool is_fresh_only : {false, true}) {
            if ((is_fresh || !is_fresh_only) && (placing.table != "daily" || !is_weekly)) {
                listings.push_back({placing, is_weekly, is_fresh_only});
            }
        }
    }
    return listings;
}

} // namespace hopstone
