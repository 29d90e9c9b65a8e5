#pragma once

#include "game/sim/calendar/clock.hpp"
#include "game/store/sql/sql.hpp"

namespace hopstone {

// The files that are kept beside a store, and restoring it from them.

/// Whether a folder holds any backup, good or bad.
bool has_backup(const std::string& folder);
std::string latest_backup(const std::string& folder);
std::string older_backup(const std::string& folder);
/// The store as it was before a migration, for going back to that release.
std::string downgrade_copy_path(const std::string& folder, int version);

/// Copies the latest sound backup over `store`, and returns whether there was one. Any other that
/// it meets is set aside, since it would soon be overwritten.
bool restore_backup(const std::string& folder, SQLite::Database& store, const Clock& clock);

/// A name that no file has, for keeping a damaged one under.
std::string name_for_damaged(const std::string& path, const Clock& clock);

} // namespace hopstone
