#pragma once

#include "engine/physics/arc.hpp"
#include "engine/physics/box.hpp"

namespace engine {

/// A box during one step: its centre follows the parabola through its true positions at the step's
/// start, middle and end, and it turns at a steady rate. Times count from the start of the step.
class BoxStep {
public:
    BoxStep(const Box& box, Tick tick) : box_(&box), centre_{box.home.position}, angle_(box.home.angle) {
        if (box.motion) {
            follow_motion(tick);
        }
    }

    [[nodiscard]] const Box& box() const { return *box_; }
    [[nodiscard]] bool moves() const { return static_cast<bool>(box_->motion); }
    [[nodiscard]] const Arc& centre() const { return centre_; }
    /// Radians a second.
    [[nodiscard]] double spin() const { return turns_per_second_ * tau; }

    [[nodiscard]] Rotation facing_at(Seconds time) const {
        const Turns angle = angle_ + turns_per_second_ * time;
        return angle == box_->home.angle ? box_->facing : rotation(angle);
    }

    [[nodiscard]] Nearest nearest(Vec2 point, Seconds time) const {
        return nearest_on_box(box_->half, facing_at(time), point - centre_.position_at(time));
    }

    /// The velocity that a point would have if it were fixed to the box.
    [[nodiscard]] Vec2 velocity_of(Vec2 point, Seconds time) const {
        return centre_.velocity_at(time) + perp(point - centre_.position_at(time)) * spin();
    }

private:
    void follow_motion(Tick tick) {
        const Pose start = box_->motion.apply(box_->home, seconds_of(tick));
        const Pose middle = box_->motion.apply(box_->home, seconds_of(tick) + step_seconds / 2);
        const Pose end = box_->motion.apply(box_->home, seconds_of(tick + 1));
        const Vec2 half_way = middle.position - start.position;
        const Vec2 whole_way = end.position - start.position;
        centre_ = {start.position, (half_way * 4.0 - whole_way) / step_seconds,
                   (whole_way - half_way * 2.0) * (4 / square(step_seconds))};
        angle_ = start.angle;
        // The short way round, since a repeated spin starts each lap a whole turn back.
        const Turns turned = end.angle - start.angle;
        turns_per_second_ = (turned - std::floor(turned + 0.5)) / step_seconds;
    }

    const Box* box_;
    Arc centre_;
    Turns angle_;
    double turns_per_second_ = 0;
};

} // namespace engine
