#pragma once

#include "game/sim/rulesets/calendar.hpp"
#include "game/sim/rulesets/table.hpp"

#include <optional>

namespace hopstone {

/// Where a run is ranked. Scores under different rules are never compared.
struct Placing {
    Table table = tables::endless;
    int rules = classic_rules.number;
    /// In the Daily's table, the date whose Daily it is.
    std::optional<Day> daily{};

    bool operator==(const Placing&) const = default;
};

/// The one rule that the game and the board share. A Daily's course is the Daily on its own day, however the
/// player came by it, and on any other day it is a chosen seed like the rest. A run that was begun as the Daily
/// keeps its date, whenever it ends or arrives. `begun_on` is by the player's calendar.
Placing place_run(const Table& played_as, int rules, std::uint64_t seed, Day begun_on);

} // namespace hopstone
