#pragma once

#include "game/match/charger.hpp"
#include "game/match/jump_analyser.hpp"
#include "game/match/live_match.hpp"

namespace hopstone {

/// A live match of jumps, on whatever course: charging, stepping the run, and putting a missed ball back.
class JumpMatch : public LiveMatch {
public:
    [[nodiscard]] const World& world() const { return run_.world(); }
    [[nodiscard]] virtual RenderState render_state() const;

    /// Null unless the match is on a designed course.
    [[nodiscard]] virtual std::shared_ptr<const Course> designed_course() const { return nullptr; }
    /// The charge, while it is being counted in notches.
    [[nodiscard]] std::optional<Millis> notches() const;

    [[nodiscard]] Tick tick() const final { return world().tick; }
    [[nodiscard]] bool over() const override { return run_.over() && !returns_at_; }
    [[nodiscard]] int score() const final { return world().score().points; }
    [[nodiscard]] bool ready() const final { return world().phase() == Phase::ready; }
    [[nodiscard]] std::optional<Millis> timed_charge() const final;
    [[nodiscard]] bool is_charge_falling() const final { return charger_.is_falling(world(), moment()); }
    [[nodiscard]] const Judgement* judgement() const final { return analyser_.judgement(); }
    void let_go() final;

protected:
    /// The derived match owns the run.
    JumpMatch(Setup setup, Run& run, engine::Executor& executor)
        : LiveMatch(std::move(setup)), run_(run), analyser_(executor) {}

    void step(Events& events) override;
    bool prepare() override;

    [[nodiscard]] const JumpAnalyser& analyser() const { return analyser_; }
    /// Is called once a missed ball is back where it last rested.
    virtual void ball_returned() {}
    /// Puts the ball back after a moment, or at the next press.
    void return_ball_soon();
    /// Has a jump that was made before this match shown as its last.
    void judge_earlier_try(const World& before, const Jump& jump) { analyser_.ask_about(before, jump); }
    void cancel_charge() { charger_.cancel(); }
    /// For a moment from now, a press of the jump control counts only if it is held.
    void ignore_late_clicks();
    /// For this long from now, a press of the jump control does not count at all.
    void ignore_presses_for(Millis duration) { presses_ignored_until_ = tick() + engine::step_of(duration); }
    /// The assists that are helping at this moment, whether or not a jump comes of it.
    [[nodiscard]] Assists active_assists() const;

private:
    void act_on(const Input& input) final;
    [[nodiscard]] bool urgent() const final { return !returns_at_ && charger_.release_due(world()); }
    [[nodiscard]] std::optional<Millis> charge() const { return charger_.charge(world(), moment()); }
    void return_ball();

    Run& run_;
    Charger charger_;
    JumpAnalyser analyser_;
    Vec2 lean_{0, 0};
    /// The step at which a missed ball is put back.
    std::optional<Tick> returns_at_;
    Tick clicks_ignored_until_ = 0;
    Tick presses_ignored_until_ = 0;
};

} // namespace hopstone
