#pragma once

#include "game/store/rows/run_entry.hpp"
#include "game/store/sql/sql.hpp"

#include <vector>

namespace hopstone {

// Runs as rows of the store. A row is believed only if it matches its checksum, and reading one that
// does not throws what throw_damage() does.

/// `rest` is what follows "SELECT … FROM runs".
std::vector<RunEntry> read_entries(SQLite::Database& database, const std::string& rest,
                                   std::initializer_list<SqlValue> values = {});
std::vector<RunEntry> read_entries(Statements& sql, const std::string& rest,
                                   std::initializer_list<SqlValue> values = {});

/// Empty if the run is not packed, or its bytes fail their checksum.
std::string read_packed_bytes(Statements& sql, std::int64_t id);

/// Reads an entry's replay and its race.
RunDraft read_draft(Statements& sql, const RunEntry& entry);

/// Writes all of an entry over the row that has its id, with a new checksum.
void write_entry(Statements& sql, const RunEntry& entry);

/// An id that no run has ever had.
std::int64_t next_run_id(Statements& sql);

/// Writes a run under its entry's id, in place of any that is there. The parts before `first_part` must be there.
void write_run(Statements& sql, const RunDraft& run, std::size_t first_part = 0);

} // namespace hopstone
