#pragma once

#include "game/store/sql/sql.hpp"

#include <string_view>

namespace hopstone {

/// The number of migrations, kept in SQLite's user_version.
inline constexpr int schema_version = 6;
inline constexpr int first_version_with_checksums = 3;
inline constexpr int last_version_without_identities = 5;

// What the checksum columns hold. A run's replay is summed apart from its score, so that either can
// outlast damage to the other.
constexpr std::string_view run_checksum_of(int version) {
    if (version <= last_version_without_identities) {
        return "checksum(id, mode, rules, seed, course, name, score, jumps, landings, perfects, longest_streak, "
               "platform, played_at, day, finished, parts, rest_step)";
    }
    return "checksum(id, mode, rules, seed, course, name, score, jumps, landings, perfects, longest_streak, platform, "
           "played_at, day, finished, parts, rest_step, chosen, open_elsewhere, identity, origin, form)";
}
inline constexpr std::string_view run_checksum = run_checksum_of(schema_version);
inline constexpr std::string_view head_checksum = "checksum(id, replay_head)";
inline constexpr std::string_view part_checksum = "checksum(run, number, text)";
inline constexpr std::string_view packed_checksum = "checksum(run, bytes)";

// What the column `form` says of a run's replay.
inline constexpr int whole_form = 0;
inline constexpr int packed_form = 1;
/// Its inputs do not make its replay again, so it stays whole.
inline constexpr int unpackable_form = 2;

inline constexpr int first_version_with_progress = 4;
inline constexpr std::string_view ledger_checksum = "checksum(name, amount)";
inline constexpr std::string_view medals_checksum = "checksum(day, bronze, silver, gold)";
inline constexpr std::string_view race_checksum = "checksum(run, rival, rival_score, challenge)";

/// Gives what the table `totals` should hold.
inline constexpr std::string_view true_totals =
    "SELECT mode, rules, count(*), sum(score), sum(jumps), sum(landings), sum(perfects), max(longest_streak), "
    "max(platform) FROM runs NOT INDEXED WHERE finished GROUP BY mode, rules";

int version_of(SQLite::Database& database);

/// The names in the table `facts`.
namespace facts {
/// Random, and new whenever the store is made again.
inline constexpr std::string_view id = "id";
/// In a backup: the store that it is of, the last revision that it has, and when it was begun.
inline constexpr std::string_view source_id = "source_id";
inline constexpr std::string_view source_revision = "source_revision";
inline constexpr std::string_view made_at = "made_at";
/// The copy for going back to the last release is still to be made.
inline constexpr std::string_view owes_released_copy = "owes_released_copy";
/// A run has changed since it was counted towards the goals.
inline constexpr std::string_view recount = "recount";
} // namespace facts

/// A fact that is absent is 0.
std::int64_t read_fact(SQLite::Database& database, std::string_view name);
void write_fact(SQLite::Database& database, std::string_view name, std::int64_t value);

/// Brings an empty or older database up to a version, in one transaction.
void migrate(SQLite::Database& database, int version = schema_version);

} // namespace hopstone
