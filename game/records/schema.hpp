#pragma once

#include "game/records/sql.hpp"

#include <string_view>

namespace hopstone {

/// The number of migrations, kept in SQLite's user_version.
inline constexpr int schema_version = 6;
inline constexpr int first_version_with_checksums = 3;

// What the checksum columns hold. A run's replay is summed apart from its score, so that either can
// outlast damage to the other.
inline constexpr std::string_view run_checksum =
    "checksum(id, mode, rules, seed, course, name, score, jumps, landings, perfects, longest_streak, platform, "
    "played_at, day, finished, parts, rest_step)";
inline constexpr std::string_view head_checksum = "checksum(id, replay_head)";
inline constexpr std::string_view part_checksum = "checksum(run, number, text)";

inline constexpr int first_version_with_progress = 4;
inline constexpr std::string_view ledger_checksum = "checksum(name, amount)";
inline constexpr std::string_view medals_checksum = "checksum(day, bronze, silver, gold)";
inline constexpr std::string_view race_checksum = "checksum(run, rival, rival_score, challenge)";

/// Gives what the table `totals` should hold.
inline constexpr std::string_view true_totals =
    "SELECT mode, rules, count(*), sum(score), sum(jumps), sum(landings), sum(perfects), max(longest_streak), "
    "max(platform) FROM runs NOT INDEXED WHERE finished GROUP BY mode, rules";

int version_of(SQLite::Database& database);

/// Brings an empty or older database up to a version, in one transaction.
void migrate(SQLite::Database& database, int version = schema_version);

} // namespace hopstone
