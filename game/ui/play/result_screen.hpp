#pragma once

#include "game/ui/host.hpp"
#include "game/ui/play/match_addon.hpp"
#include "game/view/scene/scene.hpp"

namespace hopstone {

/// The match and the scene belong to the screen beneath the card. `summary` goes under the score.
std::unique_ptr<engine::Screen> result_card(Ui& ui, Host& host, MatchAddon& addons, const LiveMatch& match,
                                            const Scene& scene, const Phrase& summary);

} // namespace hopstone
