#pragma once

#include "engine/ecs/registry.hpp"
#include "engine/physics/ball.hpp"
#include "game/sim/rules/inventory.hpp"
#include "game/sim/rules/piece.hpp"
#include "game/sim/rules/player.hpp"
#include "game/sim/rules/score.hpp"

#include <memory>
#include <optional>

namespace hopstone {

using engine::Ball;
using engine::Box;
using engine::Entity;

/// What never changes about a piece in play. Copies of a world share it.
struct Blueprint {
    Piece piece;
    Bounds range;
    double top_speed;
    engine::Action motion;
    std::vector<engine::Action> spark_paths;

    explicit Blueprint(Piece described);

    [[nodiscard]] engine::Pose pose_at(Seconds time) const { return motion.apply(piece.home(), time); }
    [[nodiscard]] Vec2 spark_at(std::size_t spark, Seconds time) const;
    /// The point on the top face that lies `along` it from the middle.
    [[nodiscard]] Vec2 top_at(double along, Seconds time) const;
    /// Across, from `x` to the nearest mark.
    [[nodiscard]] double distance_to_mark(double x, Seconds time) const;
};

/// The component that makes an entity a piece of the course.
struct Placed {
    std::shared_ptr<const Blueprint> blueprint;

    [[nodiscard]] const Piece& piece() const { return blueprint->piece; }
};

/// A platform that has not been rested on yet, and will give way once it has.
struct Fragile {};

struct Crumbling {
    Tick gives_way;
};

/// Points that are still to be had for waiting here.
struct Prize {
    int points;
};

/// A piece that holds sparks, and has no box for the ball to hit.
struct Cage {
    Bounds range;
};

/// The player's component that says where a missed ball is brought back to.
struct Rescue {
    std::shared_ptr<const Blueprint> platform{};
    double along = 0;
    /// The first step of the ball's rest there, and the jumps that it had made by then.
    Tick since = 0;
    int jumps = 0;
    /// While the ball is on its way back, the step before which it is set down.
    std::optional<Tick> due{};
};

using Registry = engine::Registry<Ball, Box, Placed, Fragile, Crumbling, Prize, Cage, Stance, Charge, Push, Footing,
                                  Tempo, Track, Score, Onward, Roaming, Inventory, Rescue>;

} // namespace hopstone
