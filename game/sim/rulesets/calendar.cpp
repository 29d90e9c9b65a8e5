#include "game/sim/rulesets/calendar.hpp"

#include "engine/os/os.hpp"
#include "game/sim/rulesets/seeds.hpp"

#include <fmt/chrono.h>

#include <charconv>
#include <chrono>

namespace hopstone {

namespace chrono = std::chrono;

Timestamp current_time() {
    return chrono::system_clock::to_time_t(chrono::system_clock::now());
}

Day local_day(Timestamp time) {
    const std::tm local = engine::local_time(static_cast<std::time_t>(time));
    const chrono::sys_days day = chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
    return static_cast<Day>(day.time_since_epoch().count());
}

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

std::uint64_t daily_seed(Day day, const Ruleset& rules) {
    const Date date = date_of(day);
    const int digits = (date.year * 100 + date.month) * 100 + date.day;
    return seed_under(rules, static_cast<std::uint64_t>(digits));
}

std::optional<Day> day_in_seed(std::uint64_t seed) {
    const auto digits = static_cast<int>(seed % 100000000);
    const Date date{.year = digits / 10000, .month = digits / 100 % 100, .day = digits % 100};
    return date.year >= 1970 ? day_of(date) : std::nullopt;
}

std::optional<Day> daily_on(std::uint64_t seed, int rules) {
    const std::optional<Day> day = day_in_seed(seed);
    const bool is_daily =
        day && *day >= first_daily && rules == journey_rules.number && daily_seed(*day, journey_rules) == seed;
    return is_daily ? day : std::nullopt;
}

} // namespace hopstone
