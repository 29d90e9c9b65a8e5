#pragma once

#include "engine/core/units.hpp"

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>
#include <numbers>

// Everything here is built from operations that IEEE 754 rounds one way only, so it gives the same
// bits on every machine. The C library's sine and logarithm do not.
namespace engine {

using Vec2 = glm::dvec2;

inline constexpr double tau = 2 * std::numbers::pi;

constexpr double square(double value) {
    return value * value;
}
inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
/// A quarter turn counter-clockwise.
inline Vec2 perp(Vec2 v) {
    return {-v.y, v.x};
}
inline double length_squared(Vec2 v) {
    return dot(v, v);
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
template <typename T> T mix(const T& from, const T& to, double part) {
    return from + (to - from) * part;
}
inline double clamp01(double value) {
    return std::clamp(value, 0.0, 1.0);
}
inline double fraction(double value) {
    return value - std::floor(value);
}

struct Rotation {
    double cos = 1;
    double sin = 0;

    [[nodiscard]] Vec2 apply(Vec2 v) const { return {cos * v.x - sin * v.y, sin * v.x + cos * v.y}; }
    [[nodiscard]] Vec2 undo(Vec2 v) const { return {cos * v.x + sin * v.y, cos * v.y - sin * v.x}; }
};

Rotation rotation(Turns angle);

/// The natural logarithm of a positive number.
double logarithm(double value);

struct Pose {
    Vec2 position{0, 0};
    Turns angle = 0;
};

/// An upright rectangle.
struct Bounds {
    Vec2 min{0, 0};
    Vec2 max{0, 0};

    bool operator==(const Bounds&) const = default;

    static Bounds around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static Bounds from_corner(Vec2 corner, Vec2 size) { return {corner, corner + size}; }

    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] Vec2 centre() const { return (min + max) * 0.5; }
    [[nodiscard]] Bounds grown(double margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] Bounds moved(Vec2 by) const { return {min + by, max + by}; }
    [[nodiscard]] Bounds joined(const Bounds& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    [[nodiscard]] Vec2 nearest(Vec2 point) const {
        return {std::min(std::max(point.x, min.x), max.x), std::min(std::max(point.y, min.y), max.y)};
    }
    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    [[nodiscard]] bool contains(Vec2 point) const { return overlaps({point, point}); }
};

} // namespace engine
