#include "engine/physics/sweep.hpp"

#include <limits>

namespace engine {
namespace {

constexpr double touching_gap = 1e-9;
constexpr double negligible_speed = 1e-7;
constexpr int most_advances = 64;

} // namespace

Seconds time_to_close(double gap, double speed, double acceleration) {
    const double discriminant = speed * speed - 2 * acceleration * gap;
    if (discriminant < 0 || (speed >= 0 && acceleration >= 0)) {
        return std::numeric_limits<Seconds>::infinity();
    }
    // Of the two ways to write the root, the one that subtracts nothing alike.
    const double root = std::sqrt(discriminant);
    return speed < 0 ? 2 * gap / (root - speed) : -(speed + root) / acceleration;
}

// A box lies wholly behind the tangent at its nearest point, so the ball may safely advance to that
// line. For a face that is the contact itself; for a corner it is a step of Newton's method, always
// from the safe side.
std::optional<Seconds> sweep(const Arc& arc, double radius, const BoxStep& box, Seconds start, Seconds duration) {
    const Arc centre = box.centre().after(start);
    const Arc relative{arc.position - centre.position, arc.velocity - centre.velocity,
                       arc.acceleration - centre.acceleration};
    const double spin = box.spin();
    // A turning tangent makes the gap more than quadratic. This bounds its third derivative.
    double jerk = 0;
    if (spin != 0) {
        const double rate = std::abs(spin);
        const double pull = length(relative.acceleration);
        const double fastest = length(relative.velocity) + pull * duration;
        const double furthest = length(relative.position) + fastest * duration;
        jerk = rate * (3 * pull + rate * (3 * fastest + rate * furthest));
    }

    Seconds time = 0;
    for (int advance = 0; advance < most_advances; ++advance) {
        const Vec2 offset = relative.position_at(time);
        const Vec2 velocity = relative.velocity_at(time);
        const Nearest nearest = nearest_on_box(box.box().half, box.facing_at(start + time), offset);
        const Vec2 normal = nearest.normal;
        const Vec2 over_surface = velocity - perp(offset) * spin;
        const double gap = nearest.distance - radius;
        const double speed = dot(over_surface, normal);
        const double acceleration =
            dot(relative.acceleration, normal) + spin * (2 * cross(normal, velocity) - spin * dot(offset, normal));
        const Seconds left = duration - time;

        if (gap <= touching_gap && speed <= negligible_speed) {
            const double falling_away = nearest.corner ? square(cross(normal, over_surface)) / nearest.distance : 0;
            const bool sinking = (acceleration + falling_away) * left * left / 2 < -touching_gap;
            if (speed < -negligible_speed || sinking) {
                return time;
            }
        }
        time += time_to_close(std::max(gap, touching_gap), speed, acceleration - jerk * left / 3);
        if (time > duration) {
            return std::nullopt;
        }
    }
    return time;
}

} // namespace engine
