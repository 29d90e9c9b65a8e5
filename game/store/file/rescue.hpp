#pragma once

#include "game/sim/calendar/clock.hpp"
#include "game/store/sql/sql.hpp"

namespace hopstone {

/// Reads every row that can still be reached in a damaged store, whatever its header, schema and
/// indexes say, into a temporary store of the current version. A row may be wrong: its checksum
/// tells. The file at `path` is changed, so it should be a copy.
std::unique_ptr<SQLite::Database> read_salvage(const std::string& path);

/// Adds to a sound store whatever can be trusted of a damaged one that is its later self. A run whose
/// row is damaged is made again from its replay, and one whose replay is damaged keeps its score.
/// The damaged store's file is left as it is.
void rescue_from(const std::string& damaged, SQLite::Database& store, const Clock& clock);

} // namespace hopstone
