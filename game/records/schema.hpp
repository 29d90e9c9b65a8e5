#pragma once

#include "game/records/store_file.hpp"

namespace hopstone {

/// The number of migrations, kept in SQLite's user_version.
inline constexpr int schema_version = 1;

int version_of(SQLite::Database& database);
bool is_empty(SQLite::Database& database);

/// Brings an empty or older database up to date. One that is not ours counts as corrupt.
void migrate(SQLite::Database& database);

/// Takes the write lock at once, so that it waits its turn instead of failing half way.
/// Rolls back if `work` throws.
void in_transaction(SQLite::Database& database, const std::function<void()>& work);

} // namespace hopstone
