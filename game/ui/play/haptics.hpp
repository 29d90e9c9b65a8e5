#pragma once

#include "game/match/match.hpp"
#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Shakes the gamepad or the phone that is in the player's hand, if they want that.
void give_haptics(const MatchUpdate& update, const Ui& ui, Host& host);

} // namespace hopstone
