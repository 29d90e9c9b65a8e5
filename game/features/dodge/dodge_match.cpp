#include "game/features/dodge/dodge_match.hpp"

#include <cmath>

namespace hopstone {
namespace {

/// The pointer is looked at this often, which keeps replays small.
constexpr Tick pointer_steps = 6;
constexpr double deliberate_move = 1;

} // namespace

DodgeMatch::DodgeMatch(Setup setup, std::uint64_t seed)
    : LiveMatch(std::move(setup)), arena_(seed), replay_{.seed = seed, .log = DodgeLog{}} {
    replay_.dodging().steering.reserve(4096);
}

void DodgeMatch::let_go() {
    lean_ = {0, 0};
    pointer_.reset();
    parked_at_.reset();
}

void DodgeMatch::act_on(const Input& input) {
    if (input.lean != Vec2{0, 0}) {
        let_go();
    } else if (input.pointer) {
        follow_pointer(*input.pointer);
    }
    lean_ = input.lean;
}

// A pointer that was left on a button and merely nudged must not drag the plane through the sparks.
void DodgeMatch::follow_pointer(const Input::Pointer& pointer) {
    // A finger moves the plane from wherever it comes down, and so need never cover it.
    if (pointer.is_finger) {
        finger_offset_ = pointer.pressed ? arena_.plane().position - pointer.at : finger_offset_;
        pointer_ = pointer.at + finger_offset_;
        return;
    }
    parked_at_ = parked_at_.value_or(pointer.at);
    const bool moved_far = engine::length(pointer.at - *parked_at_) > deliberate_move;
    const bool near_plane = engine::length(pointer.at - arena_.plane().position) < deliberate_move;
    const bool deliberate = pointer.pressed || moved_far || near_plane;
    if (pointer_ || deliberate) {
        pointer_ = pointer.at;
    }
}

Steer DodgeMatch::steering() const {
    Vec2 lean = lean_;
    if (pointer_) {
        // Aims at where drag alone would stop the plane, so that it does not overshoot.
        const Plane& plane = arena_.plane();
        lean = (*pointer_ - plane.position - plane.velocity / DodgeTuning{}.drag) * 2.0;
        lean /= std::max(engine::length(lean), 1.0);
    }
    return {static_cast<int>(std::lround(lean.x * Steer::full)), static_cast<int>(std::lround(lean.y * Steer::full))};
}

void DodgeMatch::step(Events& /*events*/) {
    note_assists(options().assists());
    if (!pointer_ || tick() % pointer_steps == 0) {
        steer_ = steering();
    }
    const std::size_t announced = arena_.entries().size();
    step_and_record(replay_, arena_, steer_);
    if (arena_.entries().size() > announced) {
        raise(Cue::warned);
    }
    if (over()) {
        replay_.table = blank_entry().table;
        raise(Cue::hit);
        raise(Cue::scored);
        conclude();
    }
}

RunEntry DodgeMatch::entry() const {
    RunEntry row = blank_entry();
    row.seed = replay_.seed;
    row.score.points = arena_.score();
    row.finished = over();
    return row;
}

} // namespace hopstone
