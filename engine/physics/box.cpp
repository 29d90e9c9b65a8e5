#include "engine/physics/box.hpp"

namespace engine {

Box Box::still(const Pose& home, Vec2 size, const Material& material) {
    return {home, rotation(home.angle), size * 0.5, material, {}, bounds_of(home, size)};
}

Box Box::moving(const Pose& home, Vec2 size, const Material& material, Action motion, const Bounds& range) {
    // Within a step the box follows a parabola, which can stray a hair outside the true path.
    return {home, rotation(home.angle), size * 0.5, material, std::move(motion), range.grown(0.01)};
}

Bounds bounds_of(const Pose& pose, Vec2 size) {
    const Rotation facing = rotation(pose.angle);
    const double cos = std::abs(facing.cos);
    const double sin = std::abs(facing.sin);
    return Bounds::around(pose.position, Vec2{cos * size.x + sin * size.y, sin * size.x + cos * size.y} * 0.5);
}

} // namespace engine
