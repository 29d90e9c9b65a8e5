#pragma once

#include "engine/ecs/registry.hpp"
#include "engine/physics/physics.hpp"

namespace engine::testing {

/// One ball among boxes, with the physics and nothing else.
struct Rig {
    Registry<Ball, Box> registry;
    Space space;
    Entity player = registry.create();
    Tick tick = 0;
    std::vector<Impact> impacts;

    explicit Rig(Vec2 position, Vec2 velocity = {0, 0}, double gravity = 50) {
        space.gravity = {0, -gravity};
        registry.emplace(player, Ball{.position = position, .velocity = velocity});
    }

    Ball& ball() { return registry.get<Ball>(player); }

    void add(Vec2 at, Vec2 size, const Material& material, double degrees = 0) {
        registry.emplace(registry.create(), Box::still({at, from_degrees(degrees)}, size, material));
    }
    void add_moving(Vec2 at, Vec2 size, const Material& material, Action motion, double degrees = 0) {
        const Bounds anywhere = Bounds::around(at, {200, 200});
        registry.emplace(registry.create(),
                         Box::moving({at, from_degrees(degrees)}, size, material, std::move(motion), anywhere));
    }
    /// A long slab whose top face passes through the origin. Returns that face's normal.
    Vec2 add_ground(const Material& material, double degrees = 0) {
        const double radians = degrees * std::numbers::pi / 180;
        const Vec2 up{-std::sin(radians), std::cos(radians)};
        add(up * -0.5, {400, 1}, material, degrees);
        return up;
    }

    void step(Tick count = 1) {
        for (Tick done = 0; done < count; ++done) {
            step_physics(registry.pool<Ball>(), registry.pool<Box>(), space, tick++, impacts);
        }
    }

    [[nodiscard]] double energy() { return length_squared(ball().velocity) / 2 - dot(space.gravity, ball().position); }

    /// How far the ball reaches into any box, worked out apart from the engine's own geometry.
    [[nodiscard]] double depth() {
        double deepest = -1e9;
        for (const Box& box : registry.pool<Box>().components()) {
            const Pose pose = box.motion.apply(box.home, seconds_of(tick));
            const Vec2 d = ball().position - pose.position;
            const double cos = std::cos(pose.angle * tau);
            const double sin = std::sin(pose.angle * tau);
            const double x = std::max(std::abs(cos * d.x + sin * d.y) - box.half.x, 0.0);
            const double y = std::max(std::abs(cos * d.y - sin * d.x) - box.half.y, 0.0);
            deepest = std::max(deepest, ball().radius - std::hypot(x, y));
        }
        return deepest;
    }
};

} // namespace engine::testing
