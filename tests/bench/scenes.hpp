#pragma once

#include "engine/core/random.hpp"

#include <vector>

// The physics scenes, described apart from any engine.
namespace hopstone::bench {

using engine::Vec2;

inline constexpr double gravity = 30;
inline constexpr double radius = 0.25;

struct Slab {
    Vec2 centre;
    Vec2 half;
    double degrees = 0;
};

struct Start {
    Vec2 position;
    Vec2 velocity;
};

struct Scene {
    engine::Bounds room;
    std::vector<Slab> slabs;
    /// The balls of each trial are stepped together.
    std::vector<std::vector<Start>> trials;
    int steps = 0;
};

/// Walls 1 m thick round [−half_width, half_width] × [0, height].
inline Scene arena(double half_width, double height, int steps) {
    return {{{-half_width, 0}, {half_width, height}},
            {{{0, -0.5}, {half_width + 1, 0.5}},
             {{0, height + 0.5}, {half_width + 1, 0.5}},
             {{-half_width - 0.5, height / 2}, {0.5, height / 2 + 1}},
             {{half_width + 0.5, height / 2}, {0.5, height / 2 + 1}}},
            {},
            steps};
}

inline Start draw_start(const Scene& scene, engine::Random& random) {
    const auto crowded = [&](Vec2 point) {
        return std::any_of(scene.slabs.begin(), scene.slabs.end(), [&](const Slab& slab) {
            const Vec2 local = engine::rotation(slab.degrees / 360).undo(point - slab.centre);
            return engine::length(local - engine::Bounds{-slab.half, slab.half}.nearest(local)) < 0.3;
        });
    };
    Vec2 position = random.inside(scene.room.grown(-0.5));
    while (crowded(position)) {
        position = random.inside(scene.room.grown(-0.5));
    }
    return {position, random.inside({{-10, -10}, {10, 10}})};
}

inline Scene one_ball() {
    Scene scene = arena(14, 16, 2400);
    for (int j = 0; j < 4; ++j) {
        for (int i = 0; i < 7; ++i) {
            scene.slabs.push_back({{-12 + 4 * i, 3 + 3 * j}, {1, 0.25}, 15.0 * ((i + 2 * j) % 5 - 2)});
        }
    }
    for (engine::Random random(1); scene.trials.size() < 100;) {
        scene.trials.push_back({draw_start(scene, random)});
    }
    return scene;
}

inline Scene swarm(std::size_t balls) {
    Scene scene = arena(40, 40, 1200);
    for (int j = 0; j < 8; ++j) {
        for (int i = 0; i < 8; ++i) {
            const double tilt = 10 + 5 * ((i + 3 * j) % 6);
            scene.slabs.push_back({{-35 + 10 * i, 4 + 4.5 * j}, {2, 0.25}, (i + j) % 2 == 0 ? tilt : -tilt});
        }
    }
    scene.trials.emplace_back();
    for (engine::Random random(2); scene.trials[0].size() < balls;) {
        scene.trials[0].push_back(draw_start(scene, random));
    }
    return scene;
}

} // namespace hopstone::bench
