#pragma once

#include "game/match/next_run.hpp"
#include "game/ui/play/live_screens.hpp"

namespace hopstone {

// Dodge: steer a plane clear of sparks. The arena's rules are in game/sim/runs, since stored scores depend on them.

void start_dodge(Ui& ui, NextRun& next_run, LiveScreens& live, const Setup& setup);
void watch_dodge(Ui& ui, Host& host, const std::shared_ptr<const Replay>& replay);

std::unique_ptr<Scene> dodge_scene(const Looks& looks, Sounds& sounds, const Match& match, const Arena& arena);

} // namespace hopstone
