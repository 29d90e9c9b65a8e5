#pragma once

#include "game/records/run_entry.hpp"
#include "game/records/sql.hpp"

#include <vector>

namespace hopstone {

// Runs as rows of the store. A row is believed only if it matches its checksum, and reading one that
// does not throws what throw_damage() does.

/// `rest` is what follows "SELECT … FROM runs".
std::vector<RunEntry> read_entries(SQLite::Database& database, const std::string& rest,
                                   std::initializer_list<SqlValue> values = {});

/// With its replay.
RunDraft read_draft(SQLite::Database& database, const RunEntry& entry);

/// Writes all of an entry over the row that has its id, with a new checksum.
void write_entry(SQLite::Database& database, const RunEntry& entry);

/// Makes a row for a run, and returns its id.
std::int64_t add_run(SQLite::Database& database);

/// Writes the head, and the parts from `first_part` on. Call write_entry() afterwards.
void write_replay(SQLite::Database& database, std::int64_t id, const RunDraft& draft, std::size_t first_part);

} // namespace hopstone
