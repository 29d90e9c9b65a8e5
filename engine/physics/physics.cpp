#include "engine/physics/physics.hpp"

#include "engine/physics/arc.hpp"
#include "engine/physics/ball_step.hpp"
#include "engine/physics/box_grid.hpp"

namespace engine {
namespace {

void refresh_grid(Pool<Ball>& balls, const Pool<Box>& boxes, Space& space) {
    space.grid = std::make_shared<const BoxGrid>(boxes.components());
    space.grid_revision = boxes.revision();
    for (Ball& ball : balls.components()) {
        ball.clearance = {};
    }
}

Clearance measure_clearance(const Ball& ball, std::span<const Box> boxes, const BoxGrid& grid) {
    double nearest_squared = square(grid.cell_size());
    for (const std::uint32_t index : grid.around(ball.position, grid.cell_size())) {
        const Box& box = boxes[index];
        const Vec2 point = box.motion ? ball.position : box.facing.undo(ball.position - box.home.position);
        const Bounds solid = box.motion ? box.range : Bounds{-box.half, box.half};
        nearest_squared = std::min(nearest_squared, length_squared(point - solid.nearest(point)));
    }
    return {ball.position, std::sqrt(nearest_squared) - ball.radius};
}

/// Flies a whole step if that keeps the ball inside its clearance, as most steps do.
inline bool fly_if_clear(Ball& ball, Vec2 gravity, double sag) {
    const Arc arc{ball.position, ball.velocity, gravity};
    const Vec2 end = arc.position_at(step_seconds);
    const double room = ball.clearance.radius - sag;
    const double furthest_squared =
        std::max(length_squared(end - ball.clearance.centre), length_squared(ball.position - ball.clearance.centre));
    if (room <= 0 || furthest_squared >= room * room) {
        return false;
    }
    ball.position = end;
    ball.velocity = arc.velocity_at(step_seconds);
    return true;
}

} // namespace

void step_physics(Pool<Ball>& balls, const Pool<Box>& boxes, Space& space, Tick tick, std::vector<Impact>& impacts) {
    if (!space.grid || space.grid_revision != boxes.revision()) {
        refresh_grid(balls, boxes, space);
    }
    const Vec2 gravity = space.gravity;
    // How far a step's arc strays from its chord, and a margin for rounding.
    const double sag = (std::abs(gravity.x) + std::abs(gravity.y)) * (square(step_seconds) / 8) + 1e-6;

    const std::span<Ball> all = balls.components();
    for (std::size_t i = 0; i < all.size(); ++i) {
        Ball& ball = all[i];
        if (!ball.support) {
            if (fly_if_clear(ball, gravity, sag)) {
                continue;
            }
            ball.clearance = measure_clearance(ball, boxes.components(), *space.grid);
            if (fly_if_clear(ball, gravity, sag)) {
                continue;
            }
        }
        step_among_boxes(balls.entities()[i], ball, {boxes, space, tick, impacts});
    }
}

} // namespace engine
