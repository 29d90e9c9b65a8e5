#include "engine/physics/wedge.hpp"

namespace engine {
namespace {

/// The sine of the angle below which two surfaces count as parallel.
constexpr double least_opening = 1e-3;
constexpr double resting_speed = 1e-3;

/// The vector that has the given components along two unit directions.
Vec2 with_components(Vec2 first, double along_first, Vec2 second, double along_second) {
    return (perp(first) * along_second - perp(second) * along_first) / cross(first, second);
}

} // namespace

std::optional<Wedge> follow_wedge(const Ball& ball, const std::array<BoxStep, 2>& boxes, Vec2 gravity, Seconds start) {
    const auto& [one, other] = boxes;
    Vec2 position = ball.position;
    // Faces need one round of Newton's method; corners need a few.
    for (int round = 0; round < 8; ++round) {
        const Nearest a = one.nearest(position, step_seconds);
        const Nearest b = other.nearest(position, step_seconds);
        if (std::abs(cross(a.normal, b.normal)) < least_opening) {
            return std::nullopt;
        }
        if (std::abs(a.distance - ball.radius) + std::abs(b.distance - ball.radius) > 1e-10 && round < 7) {
            position += with_components(a.normal, ball.radius - a.distance, b.normal, ball.radius - b.distance);
            continue;
        }
        const bool touching = std::abs(a.distance - ball.radius) + std::abs(b.distance - ball.radius) < 1e-6;
        const Vec2 with_one = one.velocity_of(position, step_seconds);
        const Vec2 with_other = other.velocity_of(position, step_seconds);
        const Vec2 velocity = with_components(a.normal, dot(with_one, a.normal), b.normal, dot(with_other, b.normal));
        const double furthest = speed_limit * (step_seconds - start) + 1e-3;
        if (!touching || length(velocity) > speed_limit || length(position - ball.position) > furthest) {
            return std::nullopt;
        }
        const bool on_one = dot(a.normal, gravity) <= dot(b.normal, gravity);
        const bool resting = length(with_one - with_other) < resting_speed;
        const double slip = on_one ? cross(a.normal, velocity - with_one) : cross(b.normal, velocity - with_other);
        return Wedge{position, velocity, on_one ? 0U : 1U, resting ? 0 : slip, resting};
    }
    return std::nullopt;
}

} // namespace engine
