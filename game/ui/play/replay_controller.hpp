#pragma once

#include "game/match/replay_match.hpp"
#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// Opens the viewer, with the buttons that play, pause and wind a replay.
void open_replay_viewer(Ui& ui, Host& host, std::unique_ptr<ReplayMatch> match, MatchView view);

} // namespace hopstone
