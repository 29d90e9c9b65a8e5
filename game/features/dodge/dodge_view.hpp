#pragma once

#include "game/features/dodge/dodge_match.hpp"
#include "game/features/dodge/dodge_replay_match.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

std::unique_ptr<Scene> dodge_scene(const Looks& looks, Sounds& sounds, const Match& match, const Arena& arena);

MatchView view_of(const DodgeMatch& match, const Looks& looks, Sounds& sounds);
MatchView view_of(const DodgeReplayMatch& match, const Looks& looks, Sounds& sounds);

} // namespace hopstone
