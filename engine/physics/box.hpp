#pragma once

#include "engine/action/action.hpp"

namespace engine {

inline constexpr double speed_limit = 1000;
/// Per second. The series in drift() needs drag × step ≤ 1.
inline constexpr double drag_limit = 200;

struct Material {
    double bounce = 0;
    double friction = 1;
    double drag = 0;

    bool operator==(const Material&) const = default;
};

/// A solid that balls cannot move. To change one, emplace it again, so that the grid is rebuilt.
struct Box {
    Pose home;
    Rotation facing;
    Vec2 half{0, 0};
    Material material;
    /// Applied to `home` at the time since step 0. Empty for a still box.
    Action motion;
    /// Covers the box wherever its motion takes it.
    Bounds range;

    static Box still(const Pose& home, Vec2 size, const Material& material);
    static Box moving(const Pose& home, Vec2 size, const Material& material, Action motion, const Bounds& range);
};

/// The upright bounds of a turned box.
Bounds bounds_of(const Pose& pose, Vec2 size);

/// The nearest part of a box's outline to a point.
struct Nearest {
    /// Negative inside the box.
    double distance = 0;
    Vec2 normal{0, 1};
    bool corner = false;
};

/// In the box's own axes.
inline Nearest nearest_on_box(Vec2 half, Vec2 point) {
    const Vec2 side{point.x < 0 ? -1 : 1, point.y < 0 ? -1 : 1};
    const Vec2 beyond = point * side - half;
    if (beyond.x > 0 && beyond.y > 0) {
        const double distance = length(beyond);
        return {distance, beyond * side / distance, true};
    }
    return beyond.x > beyond.y ? Nearest{beyond.x, {side.x, 0}, false} : Nearest{beyond.y, {0, side.y}, false};
}

/// In the world's axes, for a point `offset` from the box's centre.
inline Nearest nearest_on_box(Vec2 half, Rotation facing, Vec2 offset) {
    Nearest nearest = nearest_on_box(half, facing.undo(offset));
    nearest.normal = facing.apply(nearest.normal);
    return nearest;
}

} // namespace engine
