#pragma once

// What hearts and charms do. These know nothing of a world, so that a survey can try every hand without flying.

#include "game/sim/rules/events.hpp"
#include "game/sim/rules/inventory.hpp"

namespace hopstone {

/// A landing on a new platform.
struct Arrival {
    /// What it pays with no charms, and the parts of that for a long shot and for a quick press.
    int points = 0;
    int long_shot = 0;
    int quick = 0;
    /// Perfects in a row, after it and before it.
    int streak = 0;
    int streak_before = 0;
    bool is_off_usual_mark = false;
    bool is_in_set_piece = false;
    /// Whether it reaches a gate or the summit.
    bool ends_land = false;
};

/// What lies ahead of a ball at rest.
struct Outlook {
    /// Whether it is on a gate, or one is next.
    bool is_at_gate = false;
    bool is_in_set_piece = false;
    /// Whether the next platform is of ice or sand, or moves.
    bool is_unsteady = false;
    bool offers_long_shot = false;
};

/// How wide the gold marks are, as a multiple of the usual.
double mark_scale(const Hand& charms);

/// These two return all that is paid.
int reward_landing(Inventory& inventory, const Arrival& arrival, Events& events);
int reward_wait(const Inventory& inventory, int prize, Events& events);

void pass_gate(Inventory& inventory, Charm taken, Events& events);
void pay_for_miss(Inventory& inventory, const Outlook& outlook, Events& events);

inline bool shows_arc(const Inventory& inventory, const Outlook& outlook) {
    return outlook.is_in_set_piece && inventory.charms.has(Charm::spyglass);
}

} // namespace hopstone
