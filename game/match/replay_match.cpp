#include "game/match/replay_match.hpp"

namespace hopstone {
namespace {

constexpr Tick steps_between_marks = 5 * engine::steps_per_second;

} // namespace

std::vector<Tick> JumpReplayMatch::marks() const {
    std::vector<Tick> presses;
    for (const JumpRecord& jump : replay().jumping().jumps) {
        presses.push_back(std::max(pressed_in(jump), presses.empty() ? 0 : presses.back()));
    }
    return presses;
}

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

DodgeReplayMatch::DodgeReplayMatch(const std::shared_ptr<const Replay>& replay)
    : ReplayMatch(replay), arena_(replay->dodging().sparks, replay->dodging().tuning, replay->end_step),
      at_marks_{arena_} {}

std::vector<Tick> DodgeReplayMatch::marks() const {
    std::vector<Tick> steps;
    for (Tick step = 0; step < replay().end_step; step += steps_between_marks) {
        steps.push_back(step);
    }
    return steps;
}

void DodgeReplayMatch::steer() {
    arena_.step(replay().dodging().steer_at(tick()));
    if (tick() == std::ssize(at_marks_) * steps_between_marks) {
        at_marks_.push_back(arena_);
    }
}

void DodgeReplayMatch::step(Events& /*events*/) {
    steer();
    if (arena_.over()) {
        raise(Cue::hit);
    }
}

void DodgeReplayMatch::wind_to(Tick step) {
    arena_ = at_marks_.at(std::min(static_cast<std::size_t>(step / steps_between_marks), at_marks_.size() - 1));
    while (tick() < step && !arena_.over()) {
        steer();
    }
}

} // namespace hopstone
