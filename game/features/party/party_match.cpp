#include "game/features/party/party_match.hpp"

#include <array>

namespace hopstone {

BallId party_ball(int player) {
    static constexpr std::array<BallId, PartyRules::most_players> balls{BallId::sprout,  BallId::cat,   BallId::rambler,
                                                                        BallId::monarch, BallId::bunny, BallId::wizard,
                                                                        BallId::robot,   BallId::frog};
    return balls.at(static_cast<std::size_t>(player));
}

PartyMatch::PartyMatch(Setup setup, std::shared_ptr<LoadedRun> loaded, engine::Executor& executor)
    : JumpMatch(std::move(setup), loaded->run, executor), loaded_(std::move(loaded)), executor_(executor),
      turns_(this->setup().party) {
    raise(Cue::turned);
}

bool PartyMatch::prepare() {
    JumpMatch::prepare();
    // A pause, such as for a gamepad that came loose, gives the whole turn back.
    turn_began_ = running() ? turn_began_ : tick();
    return over() || loaded_->feed.prepare(executor_, world().ball().position.x + course_needed_ahead);
}

void PartyMatch::step(Events& events) {
    JumpMatch::step(events);
    const auto* landed = find_event<Landed>(events);
    // A charge that was begun in time may be finished.
    const Tick grace = render_state().charge ? engine::step_of(full_charge) : 0;
    if (find_event<Missed>(events) != nullptr) {
        lose_life();
    } else if (landed != nullptr && advances(landed->result)) {
        along_ =
            landed->position.x - world().registry.get<Placed>(landed->piece).blueprint->top_at(0, world().time()).x;
        begin_turn();
    } else if (setup().party.timed && ready() && tick() - turn_began_ >= turn_steps + grace) {
        lose_life();
        ball_returned();
        ignore_presses_for(late_press_time);
        turn_began_ = tick() + engine::step_of(late_press_time);
    }
}

void PartyMatch::lose_life() {
    last_loser_ = turns_.turn();
    turns_.lose_life();
    raise(Cue::lost_life);
    if (turns_.lives_of(last_loser_) == 0) {
        raise(Cue::went_out);
    }
    if (const auto winner = turns_.winner()) {
        conclude(winner);
    }
}

// The next player faces the same jump, wherever the last one had hopped to.
void PartyMatch::ball_returned() {
    loaded_->run.move_ball(along_);
    if (!over()) {
        begin_turn();
    }
}

void PartyMatch::begin_turn() {
    cancel_charge();
    ignore_late_clicks();
    turns_.pass_on();
    turn_began_ = tick();
    raise(Cue::turned);
}

std::optional<Seconds> PartyMatch::time_left() const {
    const Tick left = std::clamp(turn_steps - (tick() - turn_began_), Tick{0}, turn_steps);
    return setup().party.timed ? std::optional(engine::seconds_of(left)) : std::nullopt;
}

RenderState PartyMatch::render_state() const {
    RenderState state = JumpMatch::render_state();
    state.ball = party_ball(ready() ? turns_.winner().value_or(turns_.turn()) : turns_.turn());
    state.shows_points = false;
    return state;
}

RunEntry PartyMatch::entry() const {
    RunEntry row = blank_entry();
    row.platform = world().platform();
    row.score.jumps = world().platform() - setup().party.first_platform;
    return row;
}

} // namespace hopstone
