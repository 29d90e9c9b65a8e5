#pragma once

#include "engine/physics/box_step.hpp"

namespace engine {

/// One step of a box that moves without turning, as a ball that stays at rest on it sees it.
class RideStep {
public:
    RideStep(const Box& box, Tick tick) : half_(box.half), facing_(box.facing) {
        const BoxStep step(box, tick);
        from_ = step.centre().position_at(0);
        to_ = step.centre().position_at(step_seconds);
    }

    /// Where the step leaves the ball. It is Glide's answer to the last bit, which is why it is set down twice.
    [[nodiscard]] Vec2 carry(Vec2 position, double radius) const {
        return to_ + facing_.apply(set_down(set_down(facing_.undo(position - from_), radius), radius));
    }

private:
    [[nodiscard]] Vec2 set_down(Vec2 local, double radius) const {
        const Nearest nearest = nearest_on_box(half_, local);
        return local + nearest.normal * (radius - nearest.distance);
    }

    Vec2 half_;
    Rotation facing_;
    Vec2 from_{0, 0};
    Vec2 to_{0, 0};
};

} // namespace engine
