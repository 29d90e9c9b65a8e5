#pragma once

#include "game/store/sql/sql.hpp"

namespace hopstone {

/// Reads every row that can still be reached in a damaged store, whatever its header, schema and
/// indexes say, into a temporary store of the current version. A row may be wrong: its checksum
/// tells. The file at `path` is changed, so it should be a copy.
std::unique_ptr<SQLite::Database> read_salvage(const std::string& path);

} // namespace hopstone
