#include "game/records/outbox.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {

bool address_outbox(Store& store, const std::string& site) {
    bool changed = false;
    store.file().use([&](SQLite::Database& database) {
        if (database.execAndGet("SELECT ifnull(max(site), '') FROM addressee").getString() == site) {
            return;
        }
        SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
        database.exec("DELETE FROM addressee; DELETE FROM outbox");
        query(database, "INSERT INTO addressee SELECT ?1 WHERE ?1 != ''", {site}).exec();
        transaction.commit();
        changed = true;
    });
    return changed;
}

void add_to_outbox(SQLite::Database& database, const RunEntry& run, bool is_seed_chosen) {
    if (run.table.unit == Unit::points && run.rules != classic_rules.number) {
        query(database, "INSERT OR IGNORE INTO outbox SELECT ?, ? FROM addressee", {run.id, is_seed_chosen ? 1 : 0})
            .exec();
    }
}

void add_best_daily_to_outbox(Store& store, Day day) {
    const std::vector<RunEntry> best = store.top_between({tables::daily, newest_rules.number}, day, day, 2);
    if (!best.empty()) {
        // The board can't know that it was not a first try.
        store.file().use([&](SQLite::Database& database) { add_to_outbox(database, best.front(), best.size() > 1); });
    }
}

Outbox read_outbox(Store& store) {
    Outbox outbox;
    std::int64_t oldest = 0;
    bool is_seed_chosen = false;
    store.file().use([&](SQLite::Database& database) {
        // SQLite takes a bare column from the row that has the minimum.
        auto row =
            query(database, "SELECT count(*), min(run), chosen FROM outbox CROSS JOIN runs ON id = run WHERE finished");
        row.executeStep();
        outbox.waiting = row.getColumn(0).getInt64();
        oldest = row.getColumn(1).getInt64();
        is_seed_chosen = row.getColumn(2).getInt() != 0;
    });
    outbox.oldest = outbox.waiting > 0 ? store.load(oldest) : std::nullopt;
    if (outbox.oldest) {
        outbox.oldest->entry.is_seed_chosen = is_seed_chosen;
    }
    return outbox;
}

bool take_from_outbox(Store& store, std::int64_t run) {
    return store.file().use(
        [&](SQLite::Database& database) { query(database, "DELETE FROM outbox WHERE run = ?", {run}).exec(); });
}

void rescue_outbox(SQLite::Database& salvage, SQLite::Database& store) {
    // A run that is sent again does no harm, since a board takes each only once.
    for (auto row = query(salvage, "SELECT site FROM addressee"); row.executeStep();) {
        store.exec("DELETE FROM addressee");
        query(store, "INSERT INTO addressee VALUES (?)", {row.getColumn(0).getString()}).exec();
    }
    for (auto row = query(salvage, "SELECT run, chosen FROM outbox"); row.executeStep();) {
        query(store, "INSERT OR IGNORE INTO outbox VALUES (?, ?)",
              {row.getColumn(0).getInt64(), row.getColumn(1).getInt()})
            .exec();
    }
}

} // namespace hopstone
