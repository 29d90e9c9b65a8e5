#pragma once

#include "game/match/match.hpp"
#include "game/match/render_state.hpp"
#include "game/sim/runs/playback.hpp"

namespace hopstone {

/// A match that is played from its replay, and can be wound to any step.
class ReplayMatch : public Match {
public:
    [[nodiscard]] const Replay& replay() const { return *replay_; }
    [[nodiscard]] bool over() const final { return tick() >= replay_->end_step; }

    /// The steps to skip between, in order.
    [[nodiscard]] virtual std::vector<Tick> marks() const = 0;

    /// Leaps to a step in silence.
    void seek(Tick step) {
        wind_to(std::min(step, replay_->end_step));
        leap();
    }

protected:
    explicit ReplayMatch(std::shared_ptr<const Replay> replay) : replay_(std::move(replay)) {}

    virtual void wind_to(Tick step) = 0;

private:
    std::shared_ptr<const Replay> replay_;
};

class JumpReplayMatch final : public ReplayMatch {
public:
    explicit JumpReplayMatch(const std::shared_ptr<const Replay>& replay) : ReplayMatch(replay), playback_(replay) {}

    [[nodiscard]] RenderState render_state() const {
        return {.world = playback_.world(), .charge = playback_.charge()};
    }

    [[nodiscard]] Tick tick() const override { return playback_.world().tick; }
    [[nodiscard]] int score() const override { return playback_.world().score().points; }

    [[nodiscard]] std::vector<Tick> marks() const override {
        std::vector<Tick> presses;
        for (const JumpRecord& jump : replay().jumping().jumps) {
            presses.push_back(std::max(pressed_in(jump), presses.empty() ? 0 : presses.back()));
        }
        return presses;
    }

    [[nodiscard]] std::optional<Millis> timed_charge() const override { return playback_.charge(); }

private:
    void step(Events& events) override { playback_.step(events); }
    void wind_to(Tick step) override { playback_.seek(step); }

    Playback playback_;
};

} // namespace hopstone
