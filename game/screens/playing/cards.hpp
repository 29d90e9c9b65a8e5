// The cards that open over a live match. What they refer to belongs to the screen beneath them.

#pragma once

#include "game/match/run_recorder.hpp"
#include "game/screens/playing/playing.hpp"
#include "game/view/scene/scene.hpp"

namespace hopstone {

std::unique_ptr<engine::Screen> pause_card(const Kit& kit, Navigator& navigator, std::function<void()> restart);

struct Ending {
    std::shared_future<StoredResult> standing;
    std::function<void()> play_again;
};

std::unique_ptr<engine::Screen> result_card(const Kit& kit, const Venue& venue, const LiveMatch& match,
                                            const Scene& scene, Ending ending);
std::unique_ptr<engine::Screen> course_result_card(const Kit& kit, const Venue& venue, const CourseMatch& match,
                                                   Ending ending);

} // namespace hopstone
