#pragma once

#include "game/features/coach/jump_statistics.hpp"
#include "game/store/store.hpp"

namespace hopstone {

inline constexpr std::size_t weeks_of_history = 8;

/// What the coach knows of a player. It is read from the latest runs alone, so that it says how they play now, and
/// costs the same however many runs are stored. Assisted runs stay out of it.
struct JumpHistory {
    JumpStatistics latest;
    /// The error in each span of seven days, with the one that ends now last. Nothing for a week of too few jumps.
    std::array<std::optional<double>, weeks_of_history> weeks{};
    /// Whether some of those runs have yet to be worked out, which the store's maintenance is doing.
    bool is_incomplete = false;
};

JumpHistory read_jump_history(Store& store, Timestamp now);

/// The error in JumpHistory::latest, without reading the weeks.
std::optional<double> read_latest_error(Store& store);

/// For a command, which cannot wait for maintenance. It plays each run that has no notes yet, and writes nothing.
JumpStatistics work_out_latest_jumps(Store& store);

} // namespace hopstone
