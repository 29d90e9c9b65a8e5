#pragma once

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

} // namespace hopstone
