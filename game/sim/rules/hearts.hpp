#pragma once

// Hearts and charms in a world. In one whose ball has no Inventory, none of this does anything.

#include "game/sim/rules/charm_effects.hpp"
#include "game/sim/rules/world.hpp"

namespace hopstone {

/// From a miss until the balloon has set the ball down.
inline constexpr Tick steps_to_return = 3 * engine::steps_per_second / 2;

/// Null if the ball has none.
inline const Inventory* inventory_of(const World& world) {
    return world.registry.find<Inventory>(world.player);
}

/// Whether the ball has missed, and is on its way back.
inline bool is_returning(const World& world) {
    const auto* rescue = world.registry.find<Rescue>(world.player);
    return rescue != nullptr && rescue->due;
}

/// How far from a mark a perfect may lie, with the ball's charms.
inline double perfect_distance(const World& world) {
    const Inventory* inventory = inventory_of(world);
    return world.tuning.perfect_distance * (inventory != nullptr ? mark_scale(inventory->charms) : 1);
}

Outlook outlook_of(const World& world);

/// The next platform if it is a gate, or else null.
const Piece* gate_ahead(const World& world);

/// Makes a resting ball's place the one that it is brought back to.
void note_foothold(World& world);

/// Sets a returning ball down now.
void finish_return(World& world);

/// Adds the charms' points to a landing beyond platform `left`, and takes a charm from any gate that it has reached.
void apply_charms(World& world, int left, int streak_before, Landed& landed, Events& events);

} // namespace hopstone
