#include "game/play/coach.hpp"

#include "game/modes/autoplayer.hpp"
#include "game/rules/launch.hpp"

namespace hopstone {

void Coach::note(const Run& run, const Events& events) {
    if (const auto* launched = find_event<Launched>(events)) {
        last_jump_ = launched->jump;
        miss_.reset();
        aim_.reset();
        next_aim_ = executor_.run(engine::Lane::solving, [from = run.at_press(), jump = last_jump_] {
            return JumpSolver(from).aimed_window(jump, 1);
        });
    }
    if (const auto* missed = find_event<Missed>(events)) {
        const World& world = run.world();
        const bool own_jump = world.stance().jumped && run.at_press().score().jumps + 1 == world.score().jumps;
        miss_ = Miss{.cause = missed->cause, .jumped = own_jump};
    }
}

bool Coach::collect_aim() {
    if (!engine::is_ready(next_aim_)) {
        return false;
    }
    aim_ = std::exchange(next_aim_, {}).get();
    return true;
}

std::optional<Miss> Coach::miss() const {
    if (!miss_ || next_aim_.valid()) {
        return std::nullopt;
    }
    Miss judged = *miss_;
    judged.error = judged.jumped && aim_ ? aim_->miss_by(last_jump_.hold) : 0;
    return judged;
}

std::optional<Millis> Coach::release_error() const {
    return aim_ ? std::optional(last_jump_.hold - aim_->middle()) : std::nullopt;
}

void Coach::follow_window(const Run& run, bool charging) {
    const World& world = run.world();
    const bool at_rest = world.phase() == Phase::ready;
    const bool same_rest = at_rest && asked_rest_ == world.stance().since;
    if (engine::is_ready(next_window_)) {
        window_ = std::exchange(next_window_, {}).get();
    }
    if (!same_rest) {
        window_.reset();
    }
    if (!at_rest || next_window_.valid()) {
        return;
    }
    const bool pressed = charging && run.at_press().stance().since == world.stance().since;
    const World& from = pressed ? run.at_press() : world;
    const bool still_holds = asked_press_ == from.tick || !timing_matters(from);
    if (same_rest && still_holds) {
        return;
    }
    asked_rest_ = from.stance().since;
    asked_press_ = from.tick;
    next_window_ = executor_.run(engine::Lane::solving, [from] {
        return JumpSolver(from).window(engine::start_of(from.tick) - ready_moment(from));
    });
}

} // namespace hopstone
