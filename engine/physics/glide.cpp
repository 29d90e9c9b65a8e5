#include "engine/physics/glide.hpp"

namespace engine {
namespace {

/// Drag alone would never finish the job.
constexpr double drag_stop_speed = 1e-3;
/// Rounding must not start a ball down a slope of exactly the friction angle.
constexpr double grip_tolerance = 1e-9;
/// A glide covers at least this much before an edge ends it, or rounding could trap it there.
constexpr double least_travel = 1e-6;

/// The first time at which `happened` holds, given that it does at `late` and then stays so.
template <typename Test> Seconds first_time(Seconds late, Test happened) {
    Seconds early = 0;
    for (int halving = 0; halving < 36; ++halving) {
        const Seconds middle = (early + late) / 2;
        (happened(middle) ? late : early) = middle;
    }
    return late;
}

} // namespace

std::optional<Glide> Glide::plan(const Ball& ball, const BoxStep& box, Vec2 gravity, Seconds start) {
    const Material& material = box.box().material;
    const Rotation facing = box.facing_at(start);
    const Vec2 offset = ball.position - box.centre().position_at(start);
    const Vec2 local = facing.undo(offset);
    const Nearest nearest = nearest_on_box(box.box().half, local);

    // The ball feels gravity, the box's acceleration, and the centrifugal and Coriolis forces.
    const Vec2 pull = facing.undo(gravity - box.centre().acceleration + offset * square(box.spin()));
    const double swing = nearest.corner ? square(ball.slip) / ball.radius : 0;
    const double load = -dot(pull, nearest.normal) - 2 * box.spin() * ball.slip - swing;
    if (load <= 0) {
        return std::nullopt;
    }

    Glide glide(box, start);
    glide.radius_ = ball.radius;
    glide.origin_ = local + nearest.normal * (ball.radius - nearest.distance);
    glide.tangent_ = perp(nearest.normal);
    glide.pull_ = pull;
    glide.corner_ = nearest.corner;
    glide.drag_ = nearest.corner ? 0 : material.drag;

    const double downhill = dot(pull, glide.tangent_);
    const double grip = nearest.corner ? 0 : material.friction * load;
    const bool stopped = ball.slip == 0 || (glide.drag_ > 0 && std::abs(ball.slip) < drag_stop_speed);
    if (!stopped || std::abs(downhill) > grip + grip_tolerance) {
        glide.direction_ = std::copysign(1.0, ball.slip != 0 ? ball.slip : downhill);
        glide.slip_ = ball.slip;
        glide.acceleration_ = downhill - glide.direction_ * grip;
        glide.end_at_stop_or_edge();
    }

    const Seconds time = glide.duration_;
    const State first = glide.state_at(0);
    glide.last_ = glide.state_at(time);
    const Vec2 bend = glide.last_.offset - first.offset - (first.velocity - box.centre().velocity_at(start)) * time;
    glide.arc_ = {ball.position, first.velocity, box.centre().acceleration + bend * (2 / square(time))};
    return glide;
}

void Glide::end_at_stop_or_edge() {
    const auto stopped = [this](Seconds time) { return drift_at(time).speed * direction_ <= 0; };
    if (stopped(duration_)) {
        duration_ = first_time(duration_, stopped);
    }
    const auto past_edge = [this](Seconds time) {
        const double distance = drift_at(time).distance;
        return std::abs(distance) > least_travel &&
               nearest_on_box(box_.box().half, origin_ + tangent_ * distance).corner != corner_;
    };
    if (past_edge(duration_)) {
        duration_ = first_time(duration_, past_edge);
    }
}

Glide::State Glide::state_at(Seconds time) const {
    const Drift along = drift_at(time);
    const Vec2 ahead = origin_ + tangent_ * along.distance;
    const Nearest nearest = nearest_on_box(box_.box().half, ahead);
    const Vec2 local = ahead + nearest.normal * (radius_ - nearest.distance);

    double slip = along.speed * direction_ > 0 ? along.speed : 0;
    if (corner_ && slip != 0) {
        // The path round a corner is approximate, so the speed comes from energy, which is then exact.
        slip = direction_ * std::sqrt(std::max(0.0, square(slip_) + 2 * dot(pull_, local - origin_)));
    }
    const Rotation facing = box_.facing_at(start_ + time);
    const Vec2 offset = facing.apply(local);
    const Vec2 carried = box_.centre().velocity_at(start_ + time) + perp(offset) * box_.spin();
    return {offset, carried + facing.apply(perp(nearest.normal)) * slip, slip};
}

void Glide::carry(Ball& ball, Seconds time) const {
    const State state = time == duration_ ? last_ : state_at(time);
    ball.resting = direction_ == 0;
    ball.velocity = state.velocity;
    ball.slip = state.slip;
    if (time < duration_) {
        // Cut short by another box, at a point that the sweep found on the arc.
        ball.position = arc_.position_at(time);
    } else if (!ball.resting || box_.moves()) {
        ball.position = box_.centre().position_at(start_ + time) + state.offset;
    }
}

} // namespace engine
