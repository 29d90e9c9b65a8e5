#pragma once

#include "game/records/store.hpp"

#include <optional>
#include <set>
#include <string>

namespace hopstone {

// The runs that wait for a board. A run joins them in the transaction that first stores it, so none
// can be stored and then forgotten. It is sent only as the player who was signed in at that time.

/// A player on a board.
struct Addressee {
    std::string site;
    std::int64_t player = 0;
};

/// From now on, runs are kept for this player, or with none are not kept. Those of others wait for their return.
/// A newcomer's best at today's Daily is added, unless it was played as someone else on that board.
void address_outbox(Store& store, const std::optional<Addressee>& addressee, Day today);
/// For a player who is the same person under a new id or at a new address.
void readdress_outbox(Store& store, const Addressee& from, const Addressee& to);
/// For a player who has been erased from their board.
void empty_outbox(Store& store, const Addressee& addressee);

/// Whether the game sends a board such runs, and shows its table of them.
bool is_sent_to_board(const Ranking& ranking);
/// It does nothing unless there is a board, and the run is of a kind that is sent.
void add_to_outbox(SQLite::Database& database, const RunEntry& run, bool is_seed_chosen);

struct WaitingRun {
    RunDraft run;
    bool is_seed_chosen = false;
    Day begun_on = 0;
};

struct Outbox {
    /// Of the player's finished runs.
    std::int64_t waiting = 0;
    std::optional<WaitingRun> oldest{};
};

/// The runs that are `put_off` are counted, but none of them is the oldest.
Outbox read_outbox(Store& store, const Addressee& addressee, const std::set<std::int64_t>& put_off = {});
bool take_from_outbox(Store& store, const std::string& site, std::int64_t run);

/// Adds what is left of a damaged store's outbox to a sound store.
void rescue_outbox(SQLite::Database& salvage, SQLite::Database& store);

} // namespace hopstone
