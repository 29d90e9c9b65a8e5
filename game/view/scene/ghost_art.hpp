#pragma once

#include "game/match/render_state.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// A rival's ball, its name, and the flag where it fell. `time` is the player's world's.
void draw_ghost(const Pen& pen, const GhostState& ghost, const World& world, double blend, Seconds time,
                const Land& land, const Looks& looks);

/// Where each friend fell, but for the place of a ghost's own flag.
void draw_friends(const Pen& pen, const RenderState& state, Seconds time, const Land& land, const Looks& looks);

} // namespace hopstone
