#pragma once

#include "game/features/party/turn_order.hpp"
#include "game/match/jump_match.hpp"
#include "game/match/run_loader.hpp"

namespace hopstone {

/// The ball that a party's player has, counting from 0. Each has an outline of its own.
BallId party_ball(int player);

/// A relay: the players take one jump each on one course, until one is left.
class PartyMatch final : public JumpMatch {
public:
    static constexpr Tick turn_steps = 8 * engine::steps_per_second;
    /// A press this soon after a turn's clock ran out is still that player's, and is ignored.
    static constexpr Millis late_press_time = 1000;

    PartyMatch(Setup setup, std::shared_ptr<LoadedRun> loaded, engine::Executor& executor);

    [[nodiscard]] RenderState render_state() const override;
    [[nodiscard]] RunEntry entry() const override;
    [[nodiscard]] bool over() const override { return turns_.winner().has_value(); }

    [[nodiscard]] const TurnOrder& turns() const { return turns_; }
    /// Nothing if turns have no limit.
    [[nodiscard]] std::optional<Seconds> time_left() const;
    /// Who last lost a life.
    [[nodiscard]] int last_loser() const { return last_loser_; }

private:
    void step(Events& events) override;
    bool prepare() override;
    void ball_returned() override;
    void lose_life();
    void begin_turn();

    std::shared_ptr<LoadedRun> loaded_;
    engine::Executor& executor_;
    TurnOrder turns_;
    int last_loser_ = 0;
    Tick turn_began_ = 0;
    /// Where on its platform the ball was as the turn began.
    double along_ = 0;
};

} // namespace hopstone
