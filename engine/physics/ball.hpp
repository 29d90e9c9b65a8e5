#pragma once

#include "engine/core/math.hpp"
#include "engine/ecs/entity.hpp"

namespace engine {

/// A disc in which a ball's centre can touch nothing. Only a cache: no result depends on it.
struct Clearance {
    Vec2 centre{0, 0};
    double radius = 0;
};

struct Ball {
    Vec2 position{0, 0};
    Vec2 velocity{0, 0};
    double radius = 0.25;
    /// The box that it lies or slides on, if any.
    Entity support{};
    /// Its speed along the support and relative to it, counter-clockwise round the box.
    double slip = 0;
    /// Still, relative to its support.
    bool resting = false;
    /// Moving boxes left it no room. It stays set until the owner clears it.
    bool crushed = false;
    Clearance clearance{};

    /// Sends it off from wherever it is, free of any support.
    void launch(Vec2 new_velocity) {
        velocity = new_velocity;
        support = {};
        slip = 0;
        resting = false;
    }
};

} // namespace engine
