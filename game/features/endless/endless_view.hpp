#pragma once

#include "game/features/endless/endless_match.hpp"
#include "game/ui/play/match_addon.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

MatchView view_of(const EndlessMatch& match, const Looks& looks, Sounds& sounds, const MatchAddons& addons);

} // namespace hopstone
