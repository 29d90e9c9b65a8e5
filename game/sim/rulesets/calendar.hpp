#pragma once

#include "game/sim/rulesets/ruleset.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hopstone {

/// Seconds since 1970 began, in UTC.
using Timestamp = std::int64_t;
/// Days since 1970 began, by the player's own calendar.
using Day = int;

struct Date {
    int year;
    int month;
    int day;
};

Timestamp current_time();
Day local_day(Timestamp time);
Date date_of(Day day);
/// Nothing if there is no such date.
std::optional<Day> day_of(const Date& date);
/// As 2026-03-14.
std::string iso_date(Day day);
/// Nothing unless it is a real date in just that form.
std::optional<Day> parse_iso_date(std::string_view text);
/// The Monday on or before a day.
Day start_of_week(Day day);
/// As 2026-03-14T15:09:26Z.
std::string iso_time(Timestamp time);

/// The course whose number is the date's own digits, such as 20260314.
std::uint64_t daily_seed(Day day, const Ruleset& rules);

/// The day of the first numbered Daily, 2026-12-25.
inline constexpr Day first_daily = 20812;
constexpr int daily_number(Day day) {
    return day - first_daily + 1;
}
/// The day whose numbered Daily is on this course, if there is one.
std::optional<Day> daily_on(std::uint64_t seed, int rules);
/// The date in a seed's last eight digits, if they are one from 1970 on.
std::optional<Day> day_in_seed(std::uint64_t seed);

} // namespace hopstone
