#pragma once

#include "engine/work/executor.hpp"
#include "game/match/render_state.hpp"
#include "game/sim/runs/run.hpp"

namespace hopstone {

/// Asks the solver about a run's jumps. Flying every hold takes milliseconds, so the answers come later.
class JumpAnalyser {
public:
    explicit JumpAnalyser(engine::Executor& executor) : executor_(executor) {}

    /// Call after each step.
    void note(const Run& run, const Events& events);

    /// Has a jump judged, in place of the last.
    void ask_about(const World& before, const Jump& jump);
    /// True once for each jump, when it has been judged.
    bool collect_judgement();

    /// Keeps window() up to date. Where pieces move it follows them until the press, and is then
    /// the window of that press.
    void follow_window(const Run& run, bool charging);

    [[nodiscard]] const std::optional<Window>& window() const { return window_; }
    [[nodiscard]] std::optional<Miss> miss() const;
    /// These are null until the last jump is judged, and after a miss that began with no jump.
    [[nodiscard]] const LandingPath* remedy() const;
    [[nodiscard]] const Judgement* judgement() const;

    /// How far the last release was from the middle of the window that it was aimed at.
    [[nodiscard]] std::optional<Millis> release_error() const;

private:
    engine::Executor& executor_;

    engine::Callback next_judgement_;
    std::shared_ptr<const Judgement> judgement_;
    bool has_new_judgement_ = false;
    /// Whether a blade has struck the ball since it last rested.
    bool hit_blade_ = false;
    std::optional<Miss> miss_;

    std::optional<Window> window_;
    engine::Callback next_window_;
    /// The rest and the press that `next_window_` was asked about.
    std::optional<Tick> asked_rest_;
    std::optional<Tick> asked_press_;
};

} // namespace hopstone
