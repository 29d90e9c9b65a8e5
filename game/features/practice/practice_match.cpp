#include "game/features/practice/practice_match.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// A drill's arc is gone after this many landings, and the rest are made by eye.
constexpr double landings_with_arc = 6;

} // namespace

World single_jump(World at_rest, int last_platform) {
    remove_pieces(at_rest, [=](Entity, const auto& blueprint) { return blueprint->piece.stretch > last_platform; });
    const Entity underfoot = at_rest.ball().support;
    at_rest.registry.remove<Fragile>(underfoot);
    at_rest.registry.remove<Crumbling>(underfoot);
    at_rest.registry.remove<Prize>(underfoot);
    at_rest.registry.remove<Inventory>(at_rest.player);
    at_rest.registry.remove<Rescue>(at_rest.player);
    at_rest.tuning.quick_points = 0;
    at_rest.score().streak = 0;
    return at_rest;
}

World single_jump(const RecordedJump& recorded) {
    const World& world = recorded.at_rest;
    const int on_offer = world.platform() + (long_shot_on_offer(world) != nullptr ? 2 : 1);
    return single_jump(world, std::max(on_offer, recorded.reached));
}

PracticeMatch::PracticeMatch(const RecordedJump& recorded, engine::Executor& executor)
    : PracticeMatch(retry_mode, {single_jump(recorded)}, std::make_unique<PracticeRun>(recorded.at_rest), executor) {
    if (recorded.jump) {
        judge_earlier_try(recorded.before_press, *recorded.jump);
    }
}

PracticeMatch::PracticeMatch(std::vector<World> jumps, engine::Executor& executor)
    : PracticeMatch(drill_mode(), std::move(jumps), std::make_unique<PracticeRun>(World()), executor) {}

PracticeMatch::PracticeMatch(const Mode& mode, std::vector<World> jumps, std::unique_ptr<PracticeRun> run,
                             engine::Executor& executor)
    : JumpMatch({.mode = &mode}, *run, executor), jumps_(std::move(jumps)), run_(std::move(run)), start_(jumps_.at(0)) {
    run_->begin(start_);
}

void PracticeMatch::step(Events& events) {
    JumpMatch::step(events);
    const auto* landed = find_event<Landed>(events);
    if (landed == nullptr && find_event<Missed>(events) == nullptr) {
        return;
    }
    is_between_tries_ = true;
    ++tries_;
    ++tries_of_this_jump_;
    if (landed == nullptr) {
        return;
    }
    if (advances(landed->result)) {
        ++landings_;
        first_tries_.push_back(tries_of_this_jump_ == 1);
        tries_of_this_jump_ = 0;
    }
    if (is_drill() && landings_ == jumps()) {
        raise(Cue::triumphed);
        raise(Cue::scored);
        conclude();
    } else {
        return_ball_soon();
    }
}

void PracticeMatch::ball_returned() {
    is_between_tries_ = false;
    if (is_drill()) {
        start_ = jumps_.at(static_cast<std::size_t>(landings_));
    }
    run_->begin(start_);
}

RunEntry PracticeMatch::entry() const {
    RunEntry row = blank_entry();
    row.score = {.points = static_cast<int>(std::ranges::count(first_tries_, true)), .jumps = tries_};
    row.finished = landings_ == jumps();
    return row;
}

RenderState PracticeMatch::render_state() const {
    RenderState state = JumpMatch::render_state();
    state.shows_points = false;
    state.shows_extras = false;
    if (is_drill() && !state.arc) {
        state.arc_opacity = std::max(1 - landings_ / landings_with_arc, 0.0);
        state.arc = state.arc_opacity > 0;
    }
    return state;
}

} // namespace hopstone
