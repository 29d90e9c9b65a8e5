#pragma once

#include "game/sim/calendar/calendar.hpp"
#include "game/sim/generator/course_outline.hpp"
#include "game/sim/generator/generator.hpp"
#include "game/sim/rules/tuning.hpp"
#include "game/sim/rulesets/table.hpp"

#include <array>
#include <memory>
#include <span>

namespace hopstone {

// A seed names its course for ever. Rules r, from 2 up, own the seeds r × 10¹⁵ + n for n below 10⁹,
// and players see those as a code. Every other seed is of rules 1.
inline constexpr std::uint64_t seeds_between_rules = 1000000000000000;
inline constexpr std::uint64_t seeds_each_rules = 1000000000;

/// All that decides how a seed and some inputs play. A released ruleset never changes, so any change
/// that would make the same inputs play differently is a new ruleset, beside the old ones.
struct Ruleset {
    /// As runs, replays and score rows have it.
    int number = 0;
    /// While these are not the usual rules, the game labels them with `mode.NAME` from the language files.
    std::string_view name;
    Tuning tuning{};
    std::unique_ptr<Generator> (*make_generator)(std::uint64_t seed, const Tuning&) = nullptr;
    /// With none, the outline knows no more than the base one.
    std::unique_ptr<CourseOutline> (*make_outline)(std::uint64_t seed, const Tuning&) = nullptr;
    /// The seed of course 0, and how many courses a new game chooses among.
    std::uint64_t first_seed = 0;
    std::uint64_t new_game_seeds = seeds_each_rules;
    /// The tables that take runs under these rules.
    std::span<const Table> tables;
    /// The Daily is under these rules from this day, until another ruleset's.
    std::optional<Day> first_daily{};
    bool is_sent_to_boards = true;

    [[nodiscard]] bool ranks(const Table& table) const;
    [[nodiscard]] std::unique_ptr<Generator> generator(std::uint64_t seed) const {
        return make_generator(seed, tuning);
    }
    [[nodiscard]] std::unique_ptr<CourseOutline> outline(std::uint64_t seed) const {
        return make_outline != nullptr ? make_outline(seed, tuning) : std::make_unique<CourseOutline>();
    }

    /// Each stretch is proved when it is asked for, so this is not for frames.
    [[nodiscard]] StretchSource course(std::uint64_t seed) const;
};

std::unique_ptr<Generator> make_classic_generator(std::uint64_t seed, const Tuning& tuning);
std::unique_ptr<Generator> make_journey_generator(std::uint64_t seed, const Tuning& tuning);
std::unique_ptr<CourseOutline> make_journey_outline(std::uint64_t seed, const Tuning& tuning);

inline constexpr std::array endless_tables{tables::endless, tables::daily, tables::assisted};
inline constexpr std::array classic_tables{tables::endless, tables::daily, tables::assisted,
                                           tables::courses, tables::dodge, tables::assisted_dodge};

/// Its seeds have no code, so a new one must be short enough to tell a friend.
inline constexpr Ruleset classic_rules{.number = 1,
                                       .name = "classic",
                                       .make_generator = make_classic_generator,
                                       .new_game_seeds = 10000000,
                                       .tables = classic_tables,
                                       .is_sent_to_boards = false};

inline constexpr Ruleset journey_rules{.number = 2,
                                       .name = "journey",
                                       .tuning = {.quick_points = 1, .aims_at_next = true},
                                       .make_generator = make_journey_generator,
                                       .make_outline = make_journey_outline,
                                       .first_seed = 2 * seeds_between_rules,
                                       .tables = endless_tables,
                                       .first_daily = 20812}; // 2026-12-25

/// In the order of their numbers, which count from 1.
std::span<const Ruleset> all_rulesets();
/// The rules of a new game of Endless.
const Ruleset& usual_rules();

/// The usual rules, unless only others rank the table.
const Ruleset& usual_rules_for(const Table& table);
/// Null if this version does not know the rules.
const Ruleset* ruleset_numbered(int number);

} // namespace hopstone
