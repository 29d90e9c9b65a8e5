#include "game/sim/calendar/calendar.hpp"

#include <charconv>
#include <chrono>
#include <fmt/chrono.h>

namespace hopstone {

namespace chrono = std::chrono;

Date date_of(Day day) {
    const chrono::year_month_day date{chrono::sys_days(chrono::days(day))};
    return {.year = static_cast<int>(date.year()),
            .month = static_cast<int>(static_cast<unsigned>(date.month())),
            .day = static_cast<int>(static_cast<unsigned>(date.day()))};
}

std::optional<Day> day_of(const Date& date) {
    const chrono::year_month_day civil = chrono::year(date.year) / date.month / date.day;
    return civil.ok() ? std::optional(static_cast<Day>(chrono::sys_days(civil).time_since_epoch().count()))
                      : std::nullopt;
}

std::string iso_date(Day day) {
    const Date date = date_of(day);
    return fmt::format("{}-{:02}-{:02}", date.year, date.month, date.day);
}

std::optional<Day> parse_iso_date(std::string_view text) {
    if (text.size() != std::string_view("2026-03-14").size()) {
        return std::nullopt;
    }
    const auto part = [&](std::size_t start, std::size_t length) {
        int number = 0;
        std::from_chars(text.data() + start, text.data() + start + length, number);
        return number;
    };
    const std::optional<Day> day = day_of({part(0, 4), part(5, 2), part(8, 2)});
    return day && iso_date(*day) == text ? day : std::nullopt;
}

Day start_of_week(Day day) {
    return day + 1 - static_cast<int>(chrono::weekday(chrono::sys_days(chrono::days(day))).iso_encoding());
}

std::string iso_time(Timestamp time) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(static_cast<std::time_t>(time)));
}

} // namespace hopstone
