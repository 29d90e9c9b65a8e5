#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hopstone {

/// What a score counts.
enum class Unit : std::uint8_t { points, tenths_of_a_second, stars };

/// Where runs are ranked against each other.
struct Table {
    /// As the store, replays and commands have it.
    std::string_view name;
    Unit unit = Unit::points;
    /// An unranked table only keeps its runs, for what they earn. It has no bests, and is on no screen or board.
    bool is_ranked = true;

    bool operator==(const Table&) const = default;
};

namespace tables {

inline constexpr Table endless{"endless"};
inline constexpr Table daily{"daily"};
inline constexpr Table assisted{"assisted"};
inline constexpr Table dodge{"dodge", Unit::tenths_of_a_second};
inline constexpr Table assisted_dodge{"assisted_dodge", Unit::tenths_of_a_second};
inline constexpr Table courses{"courses", Unit::stars};
inline constexpr Table adventure{"adventure"};
inline constexpr Table assisted_adventure{"assisted_adventure"};
/// For the runs that set out from each of the Adventure's gates.
inline constexpr std::array<Table, 5> camps{{{"camp_1", Unit::points, false},
                                             {"camp_2", Unit::points, false},
                                             {"camp_3", Unit::points, false},
                                             {"camp_4", Unit::points, false},
                                             {"camp_5", Unit::points, false}}};
inline constexpr Table drill{"drill", Unit::points, false};

} // namespace tables

/// A table as it stands under one ruleset. Scores under different rules are never compared.
struct Ranking {
    Table table = tables::endless;
    /// The ruleset's number.
    int rules = 1;

    bool operator==(const Ranking&) const = default;
};

} // namespace hopstone
