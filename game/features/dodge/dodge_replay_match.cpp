#include "game/features/dodge/dodge_replay_match.hpp"

namespace hopstone {
namespace {

constexpr Tick steps_between_marks = 5 * engine::steps_per_second;

} // namespace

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
