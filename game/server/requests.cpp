#include "game/server/requests.hpp"

#include "engine/core/text.hpp"
#include "game/server/checks/board_limits.hpp"
#include "game/server/checks/refusal.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hopstone {
namespace {

std::string parameter(const engine::Request& request, std::string_view name) {
    const auto given = request.query.find(name);
    return given != request.query.end() ? engine::lower_case(engine::trimmed(given->second)) : "";
}

/// A parameter's value, which must be among `choices`. The first choice is the default.
std::string choice_in(const engine::Request& request, std::string_view name,
                      std::span<const std::string_view> choices) {
    const std::string given = parameter(request, name);
    if (!given.empty() && std::ranges::find(choices, given) == choices.end()) {
        throw Refusal(400, fmt::format("'{}' must be one of {}", name, fmt::join(choices, ", ")));
    }
    return given.empty() ? std::string(choices.front()) : given;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

const TableName& table_name_in(const engine::Request& request) {
    std::array<std::string_view, table_names.size()> names;
    std::ranges::transform(table_names, names.begin(), &TableName::name);
    return *std::ranges::find(table_names, choice_in(request, "table", names), &TableName::name);
}

int rules_in(const engine::Request& request, const TableName& named) {
    constexpr int most_rules = 1000000;
    const auto grade = static_cast<int>(count_in(request, "grade", 0, grade_count));
    const int usual = grade > 0 ? adventure_rules(grade).number : named.rules;
    const auto rules = static_cast<int>(count_in(request, "rules", usual, most_rules));
    if (rules > std::ssize(all_rulesets())) {
        throw needs_upgrade();
    }
    const bool contradicts_name = named.rules == classic_rules.number && rules != named.rules;
    if (ruleset_numbered(rules) == nullptr || !ruleset_numbered(rules)->ranks(named.table) || contradicts_name) {
        throw Refusal(400, fmt::format("'rules' is {}, but there is no table '{}' under them", rules, named.name));
    }
    return rules;
}

} // namespace

std::string_view token_in(const engine::Request& request) {
    constexpr std::string_view scheme = "bearer ";
    const auto header = request.headers.find("authorization");
    if (header == request.headers.end() || !engine::lower_case(header->second).starts_with(scheme)) {
        return {};
    }
    return engine::trimmed(std::string_view(header->second).substr(scheme.size()));
}

std::int64_t count_in(const engine::Request& request, std::string_view name, int usual, int most) {
    const std::string given = parameter(request, name);
    const std::optional<std::int64_t> count = given.empty() ? usual : whole_number(given);
    if (!count || *count < 0 || *count > most) {
        throw Refusal(400, fmt::format("'{}' must be a whole number from 0 to {}", name, most));
    }
    return *count;
}

bool flag_in(const engine::Request& request, std::string_view name) {
    return choice_in(request, name, std::array<std::string_view, 2>{"false", "true"}) == "true";
}

Day date_in(const engine::Request& request, Day usual) {
    const std::string date = parameter(request, "date");
    const std::optional<Day> day = date.empty() ? usual : parse_iso_date(date);
    if (!day) {
        throw Refusal(400, "'date' must be a date like 2027-03-14");
    }
    return *day;
}

Listing listing_in(const engine::Request& request, Day today) {
    const TableName& named = table_name_in(request);
    return {.table = named.table,
            .rules = rules_in(request, named),
            .day = date_in(request, today),
            .is_weekly = choice_in(request, "period", std::array<std::string_view, 2>{"all", "week"}) == "week",
            .is_fresh_only = flag_in(request, "fresh")};
}

Rows rows_in(const engine::Request& request, int most) {
    constexpr int usual_rows = 50;
    return {count_in(request, "limit", usual_rows, most), count_in(request, "offset", 0, 1000000000)};
}

std::int64_t id_in(const engine::Request& request) {
    const auto id = whole_number(std::string_view(request.path).substr(request.path.rfind('/') + 1));
    if (!id) {
        throw Refusal(404, "that address does not end in an id");
    }
    return *id;
}

} // namespace hopstone
