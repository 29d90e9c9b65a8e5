#include "game/features/endless/endless_match.hpp"

namespace hopstone {
namespace {

/// The most of a crumbling platform's time that killing the game could win back.
constexpr Tick steps_between_notes = engine::steps_per_second / 4;

} // namespace

bool has_left_first_platform(const Replay& replay) {
    const std::vector<JumpRecord>& jumps = replay.jumping().jumps;
    return replay.over || (!jumps.empty() && jumps.back().outcome.platform > 0);
}

EndlessMatch::EndlessMatch(Setup setup, std::shared_ptr<LoadedRun> loaded, const Teaching& teaching,
                           engine::Executor& executor)
    : JumpMatch(std::move(setup), loaded->run, executor), loaded_(std::move(loaded)), teaching_(teaching),
      executor_(executor), outline_(run().rules().outline(loaded_->replay.seed)),
      set_piece_(outline_->set_piece_at(world().platform() + 1)),
      hint_(outlook_of(world()).is_at_gate ? "" : teaching.hints.hint_for(world(), !teaching.is_newcomer)) {
    if (!loaded_->replay.jumping().jumps.empty()) {
        note_assists(loaded_->replay.table == mode().assisted_table ? every_assist : Assists{});
    }
}

bool EndlessMatch::prepare() {
    JumpMatch::prepare();
    follow_assists();
    if (!ghost_ && setup().rival) {
        ghost_.emplace(*setup().rival);
    } else if (!ghost_ && bests().best_on_seed) {
        ghost_.emplace(Rival{.replay = bests().best_on_seed, .is_own = true});
    }
    // Taking a stretch allocates, so it waits for a frame that is busy anyway.
    const double needed = world().ball().position.x + course_needed_ahead;
    const bool can_wait = !phase_changed_ && loaded_->feed.is_well_ahead(needed);
    phase_changed_ = false;
    return over() || can_wait || loaded_->feed.prepare(executor_, needed);
}

void EndlessMatch::step(Events& events) {
    const Phase before = world().phase();
    JumpMatch::step(events);
    phase_changed_ = world().phase() != before;
    if (ghost_) {
        ghost_->follow(world(), world().phase() != Phase::ready && run().last_jump().outcome.result != Result::stayed);
    }
    follow_hints(events);
    if (find_event<Landed>(events) != nullptr) {
        follow_set_piece();
    }
    if (find_event<Launched>(events) != nullptr && !mode().forgiving) {
        pick_slow_moment();
    }
    if (table()) {
        record_score(events);
        note_elapsed_time(events, before);
    } else if (!mode().forgiving && (over() || find_event<Launched>(events) != nullptr)) {
        // An unranked run is not stored, but can still be watched and shared.
        record(loaded_->replay, run());
    }
    if (over()) {
        conclude();
    }
}

void EndlessMatch::follow_hints(const Events& events) {
    // A step after the launch, which is to be the first thing stored.
    const bool has_jumped =
        world().phase() == Phase::flying && world().stance().jumped && world().tick > world().stance().since;
    if (has_jumped && !hint_.empty()) {
        teaching_.hints.learn(std::exchange(hint_, {}));
        has_given_hint_ = true;
    }
    has_given_hint_ = has_given_hint_ && find_event<CharmTaken>(events) == nullptr;
    if (find_event<Landed>(events) != nullptr && !has_given_hint_ && !outlook_of(world()).is_at_gate) {
        hint_ = teaching_.hints.hint_for(world(), !teaching_.is_newcomer);
    }
}

void EndlessMatch::follow_set_piece() {
    const std::string_view before = std::exchange(set_piece_, outline_->set_piece_at(world().platform() + 1));
    if (before != set_piece_) {
        raise(set_piece_.empty() ? Cue::cleared_set_piece : Cue::began_set_piece);
    }
}

void EndlessMatch::pick_slow_moment() {
    // In a race, the score to beat is the rival's.
    const int best = setup().rival ? setup().rival->replay->score : bests().best;
    const bool is_to_pass = best > 0 && world().score().points <= best;
    slow_moment_ = teaching_.slow_moments.pick(run(), is_to_pass ? std::optional(best) : std::nullopt);
    if (slow_moment_) {
        raise(Cue::slowed);
    }
}

void EndlessMatch::follow_assists() {
    Replay& replay = loaded_->replay;
    const Assists active = active_assists();
    if (!active.any() || replay.over) {
        return;
    }
    note_assists(active);
    const bool is_stored = table() && has_left_first_platform(replay);
    if (is_stored && replay.table != table()) {
        replay.table = table().value();
        raise(Cue::scored);
    }
}

void EndlessMatch::note_elapsed_time(const Events& events, Phase before) {
    const bool on_crumbling = ready() && world().registry.has<Crumbling>(world().ball().support);
    const bool dropped = before == Phase::ready && world().phase() == Phase::flying && !world().stance().jumped;
    if (dropped || find_event<PrizePaid>(events) != nullptr || (on_crumbling && tick() % steps_between_notes == 0)) {
        raise(Cue::waited);
    }
}

void EndlessMatch::record_score(const Events& events) {
    Replay& replay = loaded_->replay;
    // A jump's end was recorded at its launch, but not a fall with the platform.
    const bool ended_unforeseen = over() && !replay.over;
    if (find_event<Launched>(events) != nullptr || ended_unforeseen) {
        note_assists(options().assists());
        replay.table = table().value();
        record(replay, run());
        if (has_left_first_platform(replay)) {
            raise(Cue::scored);
        }
    }
    // In a race, the score to beat is the rival's.
    const bool passes_best =
        world().score().points > bests().best && bests().best > 0 && !passed_best_ && !setup().rival;
    if (passes_best) {
        passed_best_ = true;
        raise(Cue::triumphed);
    }
}

RunEntry EndlessMatch::entry() const {
    RunEntry row = blank_entry();
    row.seed = loaded_->replay.seed;
    row.score = run().over() ? world().score() : run().foreseen_score();
    row.platform = run().last_jump().outcome.platform;
    row.finished = loaded_->replay.over;
    row.rest_step = row.finished ? 0 : tick();
    return row;
}

std::optional<Millis> EndlessMatch::release_error() const {
    // A jump to a gate is not aimed at the middle of its window.
    const bool is_aimed = run().last_jump().outcome.result != Result::stayed && gate_ahead(run().at_press()) == nullptr;
    return is_aimed ? analyser().release_error() : std::nullopt;
}

bool EndlessMatch::is_unfinished_run() const {
    return table() && has_left_first_platform(loaded_->replay) && !loaded_->replay.over;
}

std::optional<int> EndlessMatch::own_ghost_score() const {
    return ghost_ && !setup().rival ? std::optional(ghost_->rival().replay->score) : std::nullopt;
}

RenderState EndlessMatch::render_state() const {
    RenderState state = JumpMatch::render_state();
    state.flag = bests().furthest;
    state.friends = friends();
    state.shows_extras = !setup().is_gentle;
    state.slow_moment = slow_moment_ ? &*slow_moment_ : nullptr;
    if (ghost_) {
        state.ghost = ghost_->render_state();
    }
    return state;
}

} // namespace hopstone
