// The screens of this room, each with what it needs.

#pragma once

#include "game/screens/kit/kit.hpp"
#include "game/screens/kit/navigator.hpp"
#include "game/store/async_store.hpp"

namespace hopstone {

std::unique_ptr<engine::Screen> scores_screen(const Kit& kit, Navigator& navigator, AsyncStore& store,
                                              const Folders& folders);

/// Offers to watch a replay or race it, and if it is the player's `own`, to export it.
void offer_replay(const Kit& kit, Navigator& navigator, const std::shared_ptr<const Replay>& replay, bool own);

} // namespace hopstone
