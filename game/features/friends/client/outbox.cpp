#include "game/features/friends/client/outbox.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {
namespace {

bool is_addressed_to(SQLite::Database& database, const Addressee& addressee) {
    return has_row(database, "SELECT 1 FROM addressee WHERE site = ? AND player = ? AND NOT has_left",
                   {addressee.site, addressee.player});
}

/// What store 5 kept for a board was for whoever was signed in to it.
void name_unknown_player(SQLite::Database& database, const Addressee& addressee) {
    for (const std::string table : {"addressee", "outbox"}) {
        execute(database, "UPDATE " + table + " SET player = ? WHERE site = ? AND player = 0",
                {addressee.player, addressee.site});
    }
}

/// Queues a newcomer's best at today's Daily, so that the table which everyone is looking at has them too.
void add_best_daily(SQLite::Database& database, const Addressee& addressee, Day today) {
    // The board can't know that it was not a first try, so it goes as chosen if there were more.
    execute(database, R"sql(
        WITH tries AS (SELECT id, score FROM runs WHERE finished AND seed = ?3 AND mode = ?4 AND rules = ?5)
        INSERT OR IGNORE INTO outbox (run, chosen, site, player, begun_on)
        SELECT id, (SELECT count(*) > 1 FROM tries), ?1, ?2, ?6 FROM tries
        WHERE id > ifnull((SELECT last_run FROM addressee WHERE site = ?1), 0)
        ORDER BY score DESC, id LIMIT 1)sql",
            {addressee.site, addressee.player, static_cast<std::int64_t>(daily_seed(today)), tables::daily.name,
             daily_rules(today).number, today});
}

void enter_board(SQLite::Database& database, const Addressee& addressee, Day today) {
    name_unknown_player(database, addressee);
    if (is_addressed_to(database, addressee)) {
        return;
    }
    leave_current_board(database);
    add_best_daily(database, addressee, today);
    execute(database, "INSERT OR REPLACE INTO addressee (site, player) VALUES (?, ?)",
            {addressee.site, addressee.player});
}

} // namespace

void address_outbox(Store& store, const std::optional<Addressee>& addressee, Day today) {
    store.file().use([&](SQLite::Database& database) {
        // It is called at every start, which should not need a write.
        if (addressee && is_addressed_to(database, *addressee)) {
            return;
        }
        SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
        if (addressee) {
            enter_board(database, *addressee, today);
        } else {
            leave_current_board(database);
        }
        transaction.commit();
    });
}

void readdress_outbox(Store& store, const Addressee& from, const Addressee& to) {
    store.file().use([&](SQLite::Database& database) {
        execute(database, "UPDATE OR REPLACE outbox SET site = ?, player = ? WHERE site = ? AND player = ?",
                {to.site, to.player, from.site, from.player});
    });
}

void empty_outbox(Store& store, const Addressee& addressee) {
    store.file().use([&](SQLite::Database& database) {
        execute(database, "DELETE FROM outbox WHERE site = ? AND player = ?", {addressee.site, addressee.player});
    });
}

Outbox read_outbox(Store& store, const Addressee& addressee, const std::set<std::int64_t>& put_off) {
    Outbox outbox;
    store.file().use([&](SQLite::Database& database) {
        outbox = {};
        for (auto row = query(database,
                              "SELECT run, outbox.chosen, begun_on FROM outbox CROSS JOIN runs ON runs.id = run "
                              "WHERE finished AND site = ? AND outbox.player = ? ORDER BY run",
                              {addressee.site, addressee.player});
             row.executeStep();) {
            ++outbox.waiting;
            const std::int64_t id = row.getColumn(0).getInt64();
            if (!outbox.oldest && !put_off.contains(id)) {
                outbox.oldest = WaitingRun{.run = {.entry = {.id = id}},
                                           .is_seed_chosen = row.getColumn(1).getInt() != 0,
                                           .begun_on = row.getColumn(2).getInt()};
            }
        }
    });
    if (outbox.oldest) {
        std::optional<RunDraft> loaded = store.load(outbox.oldest->run.entry.id);
        if (!loaded) {
            return {outbox.waiting};
        }
        outbox.oldest->run = std::move(*loaded);
    }
    return outbox;
}

bool take_from_outbox(Store& store, const std::string& site, std::int64_t run) {
    return store.file().use([&](SQLite::Database& database) {
        execute(database, "DELETE FROM outbox WHERE run = ? AND site = ?", {run, site});
    });
}

} // namespace hopstone
