// Taking in the runs of another store. The result is the same in any order, and however often it is done.

#pragma once

#include "engine/os/lock_file.hpp"
#include "game/store/rows/run_entry.hpp"
#include "game/store/sql/sql.hpp"

namespace hopstone {

/// Adds a run, or if it is here already, keeps whichever of the two got further. Returns whether it is new or got
/// further. `owners` tells of the runs that are being played, which are left alone, as is `owned`.
bool merge_run(Statements& store, RunDraft run, const engine::LockFile& owners, std::int64_t owned);

/// Merges the hints that were seen, the medals and the timing of releases.
void merge_tallies(SQLite::Database& from, Statements& sql);

} // namespace hopstone
