#pragma once

#include "game/rules/step.hpp"

namespace hopstone {

/// A world being played by jumps. Each mode adds what it makes of the events.
class Run {
public:
    virtual ~Run() = default;

    void step(const Command& command, Events& events);

    /// Steps through a whole jump, or until the run ends first. Returns whether the ball was launched.
    bool play(const Jump& jump);

    /// Puts everything back as it was when the ball last came to rest.
    void retry() { world_ = checkpoint_; }

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] bool over() const { return world_.phase == Phase::over; }
    /// The world as it was at the latest press.
    [[nodiscard]] const World& at_press() const { return at_press_; }

protected:
    explicit Run(World world) : world_(std::move(world)), checkpoint_(world_) {}

    /// Called after a step, for each of its events.
    virtual void note(const Event& event) = 0;

    World world_;
    World checkpoint_;

private:
    World at_press_;
    bool charging_ = false;
};

} // namespace hopstone
