#pragma once

#include "game/features/courses/course_match.hpp"
#include "game/features/courses/course_replay_match.hpp"
#include "game/store/async_store.hpp"
#include "game/ui/host.hpp"
#include "game/ui/play/match_flow.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

std::unique_ptr<engine::Screen> course_picker(Ui& ui, Host& host, AsyncStore& store, const Folders& folders);
/// The match belongs to the screen beneath the card.
std::unique_ptr<engine::Screen> course_result_card(Ui& ui, AsyncStore& store, const CourseMatch& match);

/// Brings a ghost to race, and watches the course's file.
std::unique_ptr<MatchFlow> course_flow(Ui& ui, Host& host, AsyncStore& store, const Folders& folders,
                                       CourseMatch& match);
/// For the editor. The match closes in place of pausing, and a moment after the goal is reached.
std::unique_ptr<MatchFlow> trial_flow(Ui& ui, const CourseMatch& match, const route::TryCourse& trial);

MatchView view_of(const CourseMatch& match, const Looks& looks, Sounds& sounds);
MatchView view_of(const CourseReplayMatch& match, const Looks& looks, Sounds& sounds);

} // namespace hopstone
