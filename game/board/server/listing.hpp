#pragma once

#include "game/modes/calendar.hpp"
#include "game/sharing/challenge.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace hopstone {

/// Only the first two are the main tables. Scores under different rules are never compared.
inline constexpr std::array<std::string_view, 5> board_tables{"endless", "daily", "assisted", "classic",
                                                              "classic_assisted"};

/// Where a run is ranked.
struct Placing {
    std::string table;
    /// A Daily's own day, and for any other run the day that it arrived.
    Day day = 0;
};

/// Throws Refusal for a Daily whose day has begun nowhere on Earth.
Placing placing_of(const Challenge& run, Day today);

/// One ranked list of players.
struct Listing {
    Placing placing;
    /// The week of that day, and not all time. A Daily is always its one day.
    bool is_weekly = false;
    bool is_fresh_only = false;

    /// As the store has it.
    [[nodiscard]] std::string key() const;
};

/// All that a run counts in.
std::vector<Listing> listings_of(const Placing& placing, bool is_fresh);

} // namespace hopstone
