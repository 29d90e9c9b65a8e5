#include "game/store/rows/outbox_rows.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {

bool is_sent_to_board(const Ranking& ranking) {
    const Ruleset* rules = ruleset_numbered(ranking.rules);
    return ranking.table.is_ranked && ranking.table.unit == Unit::points && rules != nullptr &&
           rules->is_sent_to_boards;
}

void add_to_outbox(SQLite::Database& database, const RunEntry& run) {
    if (is_sent_to_board(run.ranking())) {
        execute(database,
                "INSERT OR IGNORE INTO outbox (run, chosen, site, player, begun_on) "
                "SELECT ?, ?, site, player, ? FROM addressee WHERE NOT has_left",
                {run.id, run.is_seed_chosen, run.day});
    }
}

void leave_current_board(SQLite::Database& database) {
    database.exec(
        "UPDATE addressee SET has_left = 1, last_run = (SELECT ifnull(max(id), 0) FROM runs) WHERE NOT has_left");
}

void rescue_outbox(SQLite::Database& salvage, SQLite::Database& store) {
    // The damaged store is later than the backup, so it knows which board is the current one.
    if (has_row(salvage, "SELECT 1 FROM addressee")) {
        leave_current_board(store);
    }
    for (auto row = query(salvage, "SELECT site, player, has_left, last_run FROM addressee"); row.executeStep();) {
        execute(store, "INSERT OR REPLACE INTO addressee VALUES (?, ?, ?, ?)",
                {row.getColumn(0).getString(), row.getColumn(1).getInt64(), row.getColumn(2).getInt(),
                 row.getColumn(3).getInt64()});
    }
    // A run that is sent again does no harm, since a board takes each only once.
    for (auto row = query(salvage, "SELECT run, chosen, site, player, begun_on FROM outbox"); row.executeStep();) {
        execute(store, "INSERT OR REPLACE INTO outbox VALUES (?, ?, ?, ?, ?)",
                {row.getColumn(0).getInt64(), row.getColumn(1).getInt(), row.getColumn(2).getString(),
                 row.getColumn(3).getInt64(), row.getColumn(4).getInt()});
    }
}

} // namespace hopstone
