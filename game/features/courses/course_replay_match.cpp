#include "game/features/courses/course_replay_match.hpp"

namespace hopstone {

CourseReplayMatch::CourseReplayMatch(std::shared_ptr<const ProvedFinish> proved)
    : ReplayMatch(std::make_shared<const Replay>(
          Replay{.table = tables::courses, .name = proved->finish.name, .over = true, .end_step = proved->steps})),
      proved_(std::move(proved)), player_(proved_->finish) {}

std::vector<Tick> CourseReplayMatch::marks() const {
    std::vector<Tick> presses;
    for (const ProvedFinish::Flight& flight : proved_->flights) {
        presses.push_back(std::max(flight.pressed, presses.empty() ? 0 : presses.back()));
    }
    return presses;
}

void CourseReplayMatch::step(Events& events) {
    if (player_.step(events)) {
        raise(Cue::leapt);
    }
}

// A finish's work is limited, so it can be played again from its start.
void CourseReplayMatch::wind_to(Tick step) {
    if (step < tick()) {
        player_ = FinishPlayer(finish());
    }
    for (Events unseen; tick() < step; unseen.clear()) {
        player_.step(unseen);
    }
}

} // namespace hopstone
