#pragma once

#include "game/sim/rulesets/daily.hpp"
#include "game/sim/rulesets/ruleset.hpp"
#include "game/sim/rulesets/table.hpp"
#include "game/sim/runs/run.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hopstone {

/// The help that a player can choose in the settings.
struct Assists {
    bool notches = false;
    bool slow = false;
    bool arc = false;
    bool by_ear = false;

    [[nodiscard]] bool any() const { return notches || slow || arc || by_ear; }

    [[nodiscard]] Assists with(const Assists& more) const {
        return {.notches = notches || more.notches,
                .slow = slow || more.slow,
                .arc = arc || more.arc,
                .by_ear = by_ear || more.by_ear};
    }

    [[nodiscard]] bool shares_any(const Assists& other) const {
        return (notches && other.notches) || (slow && other.slow) || (arc && other.arc) || (by_ear && other.by_ear);
    }
};

inline constexpr Assists every_assist{.notches = true, .slow = true, .arc = true, .by_ear = true};

/// What is played on.
enum class Field : std::uint8_t { endless_course, designed_course, arena };

/// What a mode gives every player, whatever the settings.
struct ModeAids {
    bool arc = false;
    bool window = false;
    /// The arrows push the ball.
    bool push = false;
};

/// A way to play: the policy that a match holds.
struct Mode {
    /// As --mode and the log have it.
    std::string_view name;
    Field field = Field::endless_course;
    /// With no table, runs are not stored.
    std::optional<Table> table{};
    /// Takes the runs that had an assist which `helps`.
    std::optional<Table> assisted_table{};
    Assists helps = every_assist;
    /// Whether the seed is the date's. Otherwise the player or chance picks it.
    bool is_dated = false;
    /// Whether a new player's seeds are chosen to begin gently.
    bool starts_gently = false;
    /// With no goal, only a miss ends a run.
    Goal goal = nullptr;
    /// A miss returns the ball.
    bool forgiving = false;
    ModeAids aids{};
    /// Several players take turns, and nobody has a score.
    bool takes_turns = false;
    /// The Adventure's gate that a run sets out from, or 0 for the start.
    int camp = 0;

    /// The rules as this mode plays them.
    [[nodiscard]] Ruleset applied_to(Ruleset rules) const {
        // Nobody in a party should be hurried by a ring.
        rules.tuning.quick_points = takes_turns ? 0 : rules.tuning.quick_points;
        rules.tuning.camp = camp;
        return rules;
    }

    [[nodiscard]] std::optional<Table> table_for(const Assists& used) const {
        return assisted_table && used.shares_any(helps) ? assisted_table : table;
    }
};

/// The commands, the replay files and the scores screen all go by this list.
std::span<const Mode> all_modes();

/// Throws std::out_of_range if there is none.
const Mode& mode_named(std::string_view name);

/// The mode for a Daily whose day is gone.
const Mode& past_daily_mode();
/// The mode for a designed course that has no goal.
const Mode& playground_mode();

/// The mode for a course that is being tried from the editor.
const Mode& trial_mode();

/// The Adventure, from a camp or, with 0, from the start.
const Mode& adventure_mode(int camp = 0);

const Mode& drill_mode();

/// The ranked tables: the modes' own, and then the assisted ones.
std::vector<Table> all_tables();
/// Those, and then the unranked ones.
std::vector<Table> stored_tables();

std::optional<Table> table_named(std::string_view name);

/// The first mode that ranks in a table. Throws std::out_of_range if there is none.
const Mode& mode_ranked_in(const Table& table);

/// A table of the endless course has a separate ranking for each ruleset.
inline bool is_of_endless_course(const Table& table) {
    return mode_ranked_in(table).field == Field::endless_course;
}

} // namespace hopstone
