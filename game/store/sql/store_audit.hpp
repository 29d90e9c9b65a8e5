#pragma once

#include "game/store/sql/sql.hpp"

#include <string_view>

namespace hopstone {

// Whether a store is what the game wrote. The checks throw what throw_damage() does.

/// Picks out the runs whose score is not their replay's, which is all the check that a store has
/// before it has checksums.
inline constexpr std::string_view disagrees_with_replay =
    "parts > 0 AND instr(replay_head, char(10) || 'score = ' || score || char(10)) = 0";

/// False for a store of a known version whose version number is only damaged.
bool is_from_newer_version(SQLite::Database& database);

/// Of the version, and of every table, index and trigger.
std::uint64_t schema_hash(SQLite::Database& database);
/// A new store's. One that has it is spared audit_tables(), which runs every migration and so slows a page's start.
inline constexpr std::uint64_t usual_schema_hash = 10549135794778830041U;
/// Checks that it has all that the migrations to its version make. The version must be a known one.
void audit_tables(SQLite::Database& database);

/// Checks the header and the schema. It costs the same for any size.
void audit_schema(SQLite::Database& database);

/// Checks some runs, with their replays and races. `ids` is a list in SQL, such as (1,2).
void audit_runs(SQLite::Database& database, const std::string& ids);
/// Checks that those runs can be found through the score tables' indexes.
void audit_indexes(SQLite::Database& database, const std::string& ids);

/// Checks the header, the schema, every page and every checksum.
void audit_whole(SQLite::Database& database);

} // namespace hopstone
