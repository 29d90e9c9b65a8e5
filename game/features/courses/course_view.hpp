#pragma once

#include "game/features/courses/course_match.hpp"
#include "game/features/courses/course_replay_match.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

MatchView view_of(const CourseMatch& match, const Looks& looks, Sounds& sounds);
MatchView view_of(const CourseReplayMatch& match, const Looks& looks, Sounds& sounds);

} // namespace hopstone
