#pragma once

#include "game/records/store.hpp"

#include <optional>
#include <string>

namespace hopstone {

// The runs that wait for a board. A run joins them in the transaction that first stores it, so none
// can be stored and then forgotten.

/// From now on, runs are kept for this board. Those that waited for another are dropped, and with no
/// site none is kept. Returns whether that is a change.
bool address_outbox(Store& store, const std::string& site);

/// It does nothing unless there is a board, and the run is of a kind that the game shows of one.
void add_to_outbox(SQLite::Database& database, const RunEntry& run, bool is_seed_chosen);
/// For a newcomer, so that the table which everyone is looking at has them too.
void add_best_daily_to_outbox(Store& store, Day day);

struct Outbox {
    /// Of the finished runs.
    std::int64_t waiting = 0;
    std::optional<RunDraft> oldest{};
};

Outbox read_outbox(Store& store);
bool take_from_outbox(Store& store, std::int64_t run);

/// Adds what is left of a damaged store's outbox to a sound store.
void rescue_outbox(SQLite::Database& salvage, SQLite::Database& store);

} // namespace hopstone
