#pragma once

#include "game/features/courses/course_match.hpp"
#include "game/store/async_store.hpp"
#include "game/ui/host.hpp"
#include "game/ui/play/match_flow.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// The match belongs to the screen beneath the card.
std::unique_ptr<engine::Screen> course_result_card(Ui& ui, AsyncStore& store, const CourseMatch& match);

MatchView view_of(const CourseMatch& match, const Looks& looks, Sounds& sounds);

} // namespace hopstone
