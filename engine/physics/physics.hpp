#pragma once

#include "engine/ecs/pool.hpp"
#include "engine/physics/ball.hpp"
#include "engine/physics/box.hpp"

#include <memory>
#include <vector>

namespace engine {

class BoxGrid;

/// A ball struck a box.
struct Impact {
    Entity ball;
    Entity box;
    Vec2 point;
    Vec2 normal;
    /// How fast they were closing.
    double speed;
};

/// What the balls and boxes of one world share.
struct Space {
    Vec2 gravity{0, -50};
    /// A slower rebound than this becomes contact.
    double settle_speed = 0.5;

    /// Rebuilt when boxes come or go, and shared by copies of the world until then.
    std::shared_ptr<const BoxGrid> grid{};
    std::uint64_t grid_revision = 0;
};

/// Moves every ball through step number `tick`, and appends what they struck.
void step_physics(Pool<Ball>& balls, const Pool<Box>& boxes, Space& space, Tick tick, std::vector<Impact>& impacts);

} // namespace engine
