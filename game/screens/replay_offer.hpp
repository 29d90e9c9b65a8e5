#pragma once

#include "game/modes/replay.hpp"
#include "game/screens/game.hpp"

namespace hopstone {

/// Offers to watch a replay or race it, and if it is the player's `own`, to export it.
void offer_replay(Game& game, Replay replay, bool own);

} // namespace hopstone
