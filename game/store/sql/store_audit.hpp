#pragma once

#include "game/store/sql/sql.hpp"

#include <string_view>

namespace hopstone {

// Whether a store is what the game wrote. The checks throw what throw_damage() does.

/// Picks out the runs whose score is not their replay's, which is all the check that a store has
/// before it has checksums.
inline constexpr std::string_view disagrees_with_replay =
    "parts > 0 AND instr(replay_head, char(10) || 'score = ' || score || char(10)) = 0";

/// As opposed to one of ours whose version number is damaged.
bool is_from_newer_version(SQLite::Database& database);

/// The header and the schema. It costs the same for any size.
void audit_outline(SQLite::Database& database);

/// Some runs, with their replays and races. `ids` is a list in SQL, such as (1,2).
void audit_runs(SQLite::Database& database, const std::string& ids);
/// Whether those runs can be found in the score tables.
void audit_indexes(SQLite::Database& database, const std::string& ids);

/// The outline, every page and every checksum.
void audit_whole(SQLite::Database& database);

} // namespace hopstone
