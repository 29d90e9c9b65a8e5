#pragma once

#include "game/sim/rules/hearts.hpp"
#include "game/sim/rules/step.hpp"

namespace hopstone {

/// Whether a ball that has just come to rest has finished its run.
using Goal = bool (*)(const World&);

/// A world being played by jumps. Each kind of course adds what it makes of the events.
class Run {
public:
    virtual ~Run() = default;

    void step(const Command& command, Events& events);

    /// Steps through a whole jump and any return by balloon, or until the run ends first. Returns whether the ball was
    /// launched.
    bool play(const Jump& jump);

    /// Does nothing until this step, or until the run ends first.
    void wait_until(Tick tick);

    /// Puts everything back as it was when the ball last came to rest.
    void retry() { world_ = checkpoint_; }
    /// Sets a resting ball this far from the middle of its platform, and makes that the place to retry from.
    void move_ball(double along) {
        place_ball(world_, world_.ball().support, along);
        checkpoint_ = world_;
    }

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] bool over() const { return world_.phase() == Phase::over && !is_returning(world_); }
    [[nodiscard]] bool reached_goal() const { return reached_goal_; }

    /// The world as it was when the ball last came to rest.
    [[nodiscard]] const World& at_rest() const { return checkpoint_; }
    /// The world as it was at the latest press.
    [[nodiscard]] const World& at_press() const { return at_press_; }

protected:
    Run(World world, Goal goal) : world_(std::move(world)), checkpoint_(world_), goal_(goal) {}

    [[nodiscard]] bool is_goal(const World& rested) const { return goal_ != nullptr && goal_(rested); }

    /// Called after a step, for each of its events.
    virtual void note(const Event& event) = 0;

    World world_;
    World checkpoint_;

private:
    /// Call after a step with this command. Leaps to `tick` if the steps until then would change nothing.
    void skip_idle_steps(const Command& command, Tick tick);

    Goal goal_;
    bool reached_goal_ = false;
    World at_press_;
    bool charging_ = false;
};

} // namespace hopstone
