#pragma once

#include "game/sim/progress/goals.hpp"
#include "game/store/rows/run_entry.hpp"
#include "game/store/sql/sql.hpp"

namespace hopstone {

// Goals, medals and races as rows of the store. Like runs, each is believed only if it matches its checksum.

/// Throws that the store is damaged, unless the row's column "sound" is true.
void require_sound(SQLite::Statement& row, const char* cause);

/// All that a finished run adds to the ledger. One that has lost its replay still counts for its row.
Ledger deeds_of(const RunDraft& run);

/// What a run's jumps did, from the game that has just played them. It spares reading the run's replay, which would
/// hold up a page's frame.
struct KnownDeeds {
    /// 0 for no run.
    std::int64_t identity = 0;
    int jumps = 0;
    Ledger of_jumps{};
};

/// Adds up to `most` whole runs, or many more packed ones, to the ledger, and returns whether there are more.
bool count_runs(SQLite::Database& database, std::int64_t most, const KnownDeeds& known);
/// Empties the ledger, so that every run is counted again.
void forget_ledger(SQLite::Database& database);

/// A skipped goal is kept among the hints that were seen, which are backed up, exported and merged as it must be.
inline constexpr std::string_view skipped_goal_prefix = "skipped_goal:";
Achievements read_achievements(SQLite::Database& database);
void write_medals(SQLite::Database& database, Day day, const Medals& medals);

/// A stored removal of the rival is kept, unless the race has a later one.
void write_race(Statements& sql, std::int64_t run, const RaceEntry& race);
std::optional<RaceEntry> read_race(Statements& sql, std::int64_t run);
RaceEntry race_from(SQLite::Statement& row);

} // namespace hopstone
