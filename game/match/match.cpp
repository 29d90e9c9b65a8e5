#include "game/match/match.hpp"

namespace hopstone {
namespace {

constexpr double longest_stall_ms = 500;

} // namespace

Match::Match() {
    update_.events.reserve(64);
    update_.cues.reserve(8);
    raised_.reserve(8);
}

void Match::start(Millis wall, double speed) {
    clock_.start(wall, tick(), speed);
    speed_ = speed;
    present_ = std::max(present_, static_cast<double>(wall));
}

void Match::leap() {
    raise(Cue::leapt);
    if (running()) {
        start(static_cast<Millis>(present_), speed_);
    }
}

Millis Match::moment(Millis wall) const {
    return running() ? clock_.moment(wall) : engine::start_of(tick());
}

double Match::blend() const {
    return running() && !over() ? engine::clamp01(clock_.steps(present_) - static_cast<double>(tick())) : 1;
}

bool Match::step_is_due(double wall) const {
    if (!running() || over()) {
        return false;
    }
    return static_cast<double>(tick() + 1) <= clock_.steps(wall) || urgent();
}

bool Match::advance(double wall) {
    if (running() && wall - present_ > longest_stall_ms) {
        stop();
        raise(Cue::stalled);
    }
    present_ = std::max(present_, wall);
    const bool prepared = prepare();
    if (!prepared && running()) {
        // The match's own time stands still meanwhile, and frames go on.
        start(static_cast<Millis>(present_), speed_);
    }

    update_.events.clear();
    update_.cues.clear();
    // What was raised between steps is told first, and by itself.
    update_.stepped = prepared && raised_.empty() && step_is_due(wall);
    if (update_.stepped) {
        step(update_.events);
    }
    update_.cues.swap(raised_);
    return update_.stepped || !update_.cues.empty();
}

} // namespace hopstone
