#pragma once

#include "game/store/rows/run_entry.hpp"
#include "game/store/sql/sql.hpp"

namespace hopstone {

// The outbox has the runs that wait for a board. A run joins it in the transaction that first stores the run, so none
// can be stored and then forgotten.

/// Whether the game sends a board such runs, and shows its table of them.
bool is_sent_to_board(const Ranking& ranking);
/// Does nothing unless there is a board, and the run is of a kind that is sent.
void add_to_outbox(SQLite::Database& database, const RunEntry& run);

/// From now on, no run joins the outbox.
void leave_current_board(SQLite::Database& database);

/// Adds what is left of a damaged store's outbox to a sound store.
void rescue_outbox(SQLite::Database& salvage, SQLite::Database& store);

} // namespace hopstone
