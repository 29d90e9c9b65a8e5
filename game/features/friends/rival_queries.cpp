#include "game/features/friends/rival_queries.hpp"

#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace hopstone {

std::vector<RivalTally> recent_rivals(Store& store, std::int64_t most) {
    // Beside max(), SQLite takes a bare column from the row that has the maximum.
    const std::string sql = fmt::format(
        "SELECT rival, sum(score > rival_score), sum(score < rival_score), sum(score = rival_score), challenge, max(run) AS latest, "
        "sum(sound) = count(*) AS sound FROM (SELECT *, checksum IS {} AS sound FROM races WHERE NOT removed_at) "
        "JOIN runs ON id = run "
        "WHERE finished GROUP BY rival ORDER BY latest DESC LIMIT ?",
        race_checksum);
    return store.file().get([&](SQLite::Database& database) {
        std::vector<RivalTally> rivals;
        for (auto row = query(database, sql, {most}); row.executeStep();) {
            require_sound(row, "a race fails its checksum");
            rivals.push_back({.name = row.getColumn(0).getString(),
                              .won = row.getColumn(1).getInt(),
                              .lost = row.getColumn(2).getInt(),
                              .tied = row.getColumn(3).getInt(),
                              .challenge = row.getColumn(4).getString()});
        }
        return rivals;
    });
}

bool remove_rival(Store& store, const std::string& name, Timestamp now) {
    return store.file().use([&](SQLite::Database& database) {
        execute(database, "UPDATE races SET removed_at = ? WHERE rival = ? AND NOT removed_at", {now, name});
    });
}

bool restore_rival(Store& store, const std::string& name, Timestamp removed_at) {
    return store.file().use([&](SQLite::Database& database) {
        execute(database, "UPDATE races SET removed_at = 0 WHERE rival = ? AND removed_at = ?", {name, removed_at});
    });
}

} // namespace hopstone
