#pragma once

#include "game/sim/rulesets/adventure.hpp"
#include "game/sim/rulesets/daily.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace hopstone {

/// A table as requests and replies name it. Without `rules` beside it, a name means these rules for ever.
struct TableName {
    std::string_view name;
    Table table;
    int rules;
};

inline constexpr std::array table_names{
    TableName{"endless", tables::endless, journey_rules.number},
    TableName{"daily", tables::daily, journey_rules.number},
    TableName{"assisted", tables::assisted, journey_rules.number},
    TableName{"classic", tables::endless, classic_rules.number},
    TableName{"classic_daily", tables::daily, classic_rules.number},
    TableName{"classic_assisted", tables::assisted, classic_rules.number},
    TableName{"adventure", tables::adventure, adventure_rules(1).number},
    TableName{"assisted_adventure", tables::assisted_adventure, adventure_rules(1).number}};

/// One ranked list of players.
struct Listing {
    Table table = tables::endless;
    int rules = journey_rules.number;
    /// A Daily's own day, and for any other run the day that it arrived.
    Day day = 0;
    /// The week of that day, and not all time. A Daily is always its one day.
    bool is_weekly = false;
    bool is_fresh_only = false;

    /// The listing's key in the table `bests`.
    [[nodiscard]] std::string key() const;
    /// The table's name in replies.
    [[nodiscard]] std::string_view table_name() const;
    /// A Daily's table stays empty until its day has begun somewhere on Earth.
    [[nodiscard]] bool has_begun(Timestamp now) const;
};

/// The widest listing that a run is in.
Listing listing_of(const Placing& placing, Day arrived_on);

/// All the listings that a run counts in, given the widest.
std::vector<Listing> listings_within(const Listing& widest, bool is_fresh);

} // namespace hopstone
