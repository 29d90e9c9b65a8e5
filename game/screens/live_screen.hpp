#pragma once

#include "engine/core/step_clock.hpp"
#include "game/screens/controls.hpp"

namespace hopstone {

/// A game being played: it keeps the steps in time with the wall clock, and pauses.
class LiveScreen : public engine::Screen {
public:
    explicit LiveScreen(Game& game) : game_(game) {}

    void handle(const InputEvent& event) final;
    void update(double now) final;
    void set_on_top(bool on_top) final;
    [[nodiscard]] bool is_scene() const final { return true; }
    [[nodiscard]] bool animated() const final { return !paused_; }

protected:
    /// The step that comes next.
    [[nodiscard]] virtual Tick tick() const = 0;
    [[nodiscard]] virtual bool over() const = 0;
    virtual void step() = 0;
    /// Whether the step in progress should be run without waiting for its end.
    [[nodiscard]] virtual bool urgent() const { return false; }
    /// Whether time should stand still until the first press.
    [[nodiscard]] virtual bool waits_for_press() const { return false; }
    /// `edge` is what the event means, if anything.
    virtual void control(const InputEvent& event, const std::optional<Controls::Edge>& edge) = 0;
    /// Input has been cut off, and whatever was held is forgotten.
    virtual void let_go() = 0;
    /// Called once for each update, and also while paused, with no time elapsed.
    virtual void animate(Seconds elapsed) = 0;
    virtual void restart() = 0;

    /// Runs on from tick(), as after a change to it.
    void start_clock(Millis wall);
    [[nodiscard]] Millis moment(Millis wall) const;
    /// How far the picture is from the last step's start to its end.
    [[nodiscard]] double blend() const;
    [[nodiscard]] bool on_top() const { return on_top_; }
    [[nodiscard]] bool paused() const { return paused_; }
    /// Whether this event is the press that closed the pause card.
    [[nodiscard]] bool resuming() const { return resuming_; }
    [[nodiscard]] double speed() const { return game_.settings().game_speed / 100.0; }

    Game& game_;
    Controls controls_;

private:
    void catch_up(double wall);
    void pause();

    engine::StepClock clock_;
    double caught_up_at_ = 0;
    std::optional<double> updated_at_;
    std::optional<double> touched_at_;
    bool on_top_ = false;
    bool paused_ = false;
    bool resuming_ = false;
};

} // namespace hopstone
