#include "game/sim/runs/mode.hpp"

#include "game/sim/course/course_file.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace hopstone {
namespace {

constexpr std::array modes{
    Mode{.name = "endless", .table = tables::endless, .assisted_table = tables::assisted, .starts_gently = true},
    Mode{.name = "daily", .table = tables::daily, .assisted_table = tables::assisted, .is_dated = true},
    Mode{.name = "courses",
         .field = Field::designed_course,
         .table = tables::courses,
         .goal = at_goal,
         .forgiving = true},
    Mode{.name = "practice", .forgiving = true, .aids = {.arc = true, .window = true, .push = true}},
    Mode{.name = "dodge",
         .field = Field::arena,
         .table = tables::dodge,
         .assisted_table = tables::assisted_dodge,
         .helps = {.slow = true}},
    Mode{.name = "party", .forgiving = true, .takes_turns = true},
};

constexpr Mode past_daily{.name = "past_daily"};

constexpr Mode playground{
    .name = "courses", .field = Field::designed_course, .forgiving = true, .aids = {.arc = true, .push = true}};

constexpr Mode trial{.name = "trial", .field = Field::designed_course, .goal = at_goal, .forgiving = true};

template <typename Test> const Mode& first_mode(std::string_view wanted, Test matches) {
    const auto* const found = std::ranges::find_if(modes, matches);
    if (found == modes.end()) {
        throw std::out_of_range("there is no mode for " + std::string(wanted));
    }
    return *found;
}

} // namespace

std::span<const Mode> all_modes() {
    return modes;
}

const Mode& mode_named(std::string_view name) {
    return first_mode(name, [name](const Mode& mode) { return mode.name == name; });
}

const Mode& past_daily_mode() {
    return past_daily;
}

const Mode& trial_mode() {
    return trial;
}

const Mode& playground_mode() {
    return playground;
}

const Mode& mode_ranked_in(const Table& table) {
    return first_mode(table.name,
                      [&](const Mode& mode) { return mode.table == table || mode.assisted_table == table; });
}

std::vector<Table> all_tables() {
    std::vector<Table> all;
    for (const auto member : {&Mode::table, &Mode::assisted_table}) {
        for (const Mode& mode : modes) {
            const std::optional<Table>& table = mode.*member;
            if (table && std::ranges::find(all, *table) == all.end()) {
                all.push_back(*table);
            }
        }
    }
    return all;
}

std::optional<Table> table_named(std::string_view name) {
    const std::vector<Table> all = all_tables();
    const auto found = std::ranges::find(all, name, &Table::name);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

} // namespace hopstone
