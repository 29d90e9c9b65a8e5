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
    Mode{
        .name = "adventure", .table = tables::adventure, .assisted_table = tables::assisted_adventure, .goal = at_goal},
};

constexpr Mode from_camp(int camp) {
    return {.name = "adventure",
            .table = tables::camps.at(static_cast<std::size_t>(camp - 1)),
            .goal = at_goal,
            .camp = camp};
}

/// These store runs, and no command starts them.
constexpr std::array unranked_modes{from_camp(1), from_camp(2),
                                    from_camp(3), from_camp(4),
                                    from_camp(5), Mode{.name = "drill", .table = tables::drill, .forgiving = true}};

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

const Mode& adventure_mode(int camp) {
    return mode_ranked_in(camp == 0 ? tables::adventure : tables::camps.at(static_cast<std::size_t>(camp - 1)));
}

const Mode& drill_mode() {
    return mode_ranked_in(tables::drill);
}

const Mode& mode_ranked_in(const Table& table) {
    for (const Mode& mode : unranked_modes) {
        if (mode.table == table) {
            return mode;
        }
    }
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

std::vector<Table> stored_tables() {
    std::vector<Table> all = all_tables();
    for (const Mode& mode : unranked_modes) {
        all.push_back(mode.table.value());
    }
    return all;
}

std::optional<Table> table_named(std::string_view name) {
    static const std::vector<Table> all = stored_tables();
    const auto found = std::ranges::find(all, name, &Table::name);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

} // namespace hopstone
