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

    /// True once for each jump, when the window that it was aimed at is known.
    bool collect_aim();

    /// Keeps window() up to date. Where pieces move it follows them until the press, and is then
    /// the window of that press.
    void follow_window(const Run& run, bool charging);

    [[nodiscard]] const std::optional<Window>& window() const { return window_; }
    [[nodiscard]] std::optional<Miss> miss() const;

    /// How far the last release was from the middle of the window that it was aimed at.
    [[nodiscard]] std::optional<Millis> release_error() const;

private:
    struct Aim {
        Window window;
        Miss::Target target;
    };

    static std::optional<Aim> aim_of(const World& at_press, const Jump& jump);

    engine::Executor& executor_;

    Jump last_jump_;
    engine::Callback next_aim_;
    std::optional<Aim> aim_;
    bool has_new_aim_ = false;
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
