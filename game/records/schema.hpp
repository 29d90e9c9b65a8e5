#pragma once

#include "game/records/store_file.hpp"

namespace hopstone {

/// The number of migrations, kept in SQLite's user_version.
inline constexpr int schema_version = 2;

int version_of(SQLite::Database& database);
bool is_empty(SQLite::Database& database);

/// Brings an empty or older database up to date. One that is not ours counts as corrupt.
void migrate(SQLite::Database& database);

} // namespace hopstone
