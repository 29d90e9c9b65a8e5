#pragma once

#include "game/records/sql.hpp"

#include <functional>

namespace hopstone {

// Whole stores as files. A store takes its name only once it is finished, checked and on the disk,
// so a crash at any moment leaves the old file or the new one.

/// Has `fill` make a store beside `path`, checks it, and returns its name, for engine::replace_file().
std::string prepare_store(const std::string& path, const std::function<void(SQLite::Database&)>& fill);

/// Whether a folder holds any backup, good or bad.
bool has_backup(const std::string& folder);
std::string latest_backup(const std::string& folder);

/// Throws what throw_damage() does if the copy fails its check, and then changes nothing.
void make_backup(SQLite::Database& store, const std::string& folder);

/// Copies the latest sound backup over `store`, and returns whether there was one. Any other that
/// it meets is set aside, since it would soon be overwritten.
bool restore_backup(const std::string& folder, SQLite::Database& store);

/// A name that no file has, for keeping a damaged one under.
std::string name_for_damaged(const std::string& path);

/// Adds whatever can be trusted of a damaged store to a sound one, and leaves its file as it is.
void rescue_from(const std::string& damaged, SQLite::Database& store);

} // namespace hopstone
