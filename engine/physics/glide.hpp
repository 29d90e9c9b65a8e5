#pragma once

#include "engine/physics/ball.hpp"
#include "engine/physics/box_step.hpp"

#include <optional>

namespace engine {

/// A ball's motion while it stays on one face or corner of a box: at rest, or sliding one way.
class Glide {
public:
    /// It lasts from `start` until the ball stops, leaves the face or corner, or the step ends.
    /// Nothing if the box does not bear the ball.
    static std::optional<Glide> plan(const Ball& ball, const BoxStep& box, Vec2 gravity, Seconds start);

    [[nodiscard]] Seconds duration() const { return duration_; }
    /// A parabola with the same start and end, to sweep against the other boxes.
    [[nodiscard]] const Arc& arc() const { return arc_; }

    /// Puts the ball where it is after `time`.
    void carry(Ball& ball, Seconds time) const;

private:
    struct State {
        Vec2 offset; ///< From the box's centre, in the world's axes.
        Vec2 velocity;
        double slip;
    };

    Glide(const BoxStep& box, Seconds start) : box_(box), start_(start), duration_(step_seconds - start) {}

    void end_at_stop_or_edge();
    [[nodiscard]] Drift drift_at(Seconds time) const { return drift(slip_, acceleration_, drag_, time); }
    [[nodiscard]] State state_at(Seconds time) const;

    BoxStep box_;
    Seconds start_;
    Seconds duration_;
    Arc arc_;
    State last_{};
    double radius_ = 0;
    // In the box's own axes.
    Vec2 origin_{0, 0};
    Vec2 tangent_{0, 0};
    Vec2 pull_{0, 0};
    bool corner_ = false;
    double direction_ = 0; ///< ±1 along the tangent, or 0 at rest.
    double slip_ = 0;
    double acceleration_ = 0;
    double drag_ = 0;
};

} // namespace engine
