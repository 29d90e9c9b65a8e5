#pragma once

#include "game/store/rows/outbox_rows.hpp"
#include "game/store/store.hpp"

#include <optional>
#include <set>
#include <string>

namespace hopstone {

// The runs that wait for a board. Each is sent only as the player who was signed in when it was first stored.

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

struct WaitingRun {
    RunDraft run;
    bool is_seed_chosen = false;
    Day begun_on = 0;
};

struct Outbox {
    /// How many of the player's finished runs are waiting.
    std::int64_t waiting = 0;
    std::optional<WaitingRun> oldest{};
};

/// The runs that are `put_off` are counted, but none of them is the oldest.
Outbox read_outbox(Store& store, const Addressee& addressee, const std::set<std::int64_t>& put_off = {});
bool take_from_outbox(Store& store, const std::string& site, std::int64_t run);

} // namespace hopstone
