#pragma once

#include "engine/work/executor.hpp"
#include "game/match/replay_match.hpp"
#include "game/ui/panel.hpp"

namespace hopstone {

/// For the viewer: the hold of the jump on show against its window, and a button that tries that jump. The match must
/// outlive it.
std::unique_ptr<Panel> jump_panel(Ui& ui, engine::Executor& executor, const JumpReplayMatch& match,
                                  std::shared_ptr<const Replay> replay);

} // namespace hopstone
