#pragma once

#include "game/sim/course/solver.hpp"
#include "game/sim/outfits/outfits.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

enum class Expression : std::uint8_t { calm, straining, delighted, panicked, proud, thrilled, relieved, dizzy };

struct BallLook {
    Vec2 position{0, 0};
    /// Zero at rest. The ball stretches along it.
    Vec2 velocity{0, 0};
    /// Towards 1 it is pressed flat on the ground; below 0 it springs tall.
    double squash = 0;
    /// Counter-clockwise, about its middle.
    engine::Turns tilt = 0;
    /// Which way it looks; the sign of x is the way it faces.
    Vec2 gaze{1, 0};
    Expression expression = Expression::calm;
    Seconds clock = 0;
    BallId ball = BallId::pip;
    /// In place of the character's own.
    std::optional<Colour> colour{};
    std::optional<Colour> outline{};
};

void draw_ball(const Pen& world, const BallLook& look);

/// For a ball and what is drawn round it. In an upright window, whose width must hold a whole jump,
/// they are enlarged about the ball's foot.
Pen ball_pen(const Pen& world, Vec2 position);

/// On a string from a ball at `position`.
void draw_balloon(const Pen& world, Vec2 position, engine::Turns sway);

/// The charge as an arc over the ball, with the window marked on it if one is given.
void draw_charge_ring(const Pen& world, Vec2 centre, double facing, std::optional<Millis> charge,
                      const std::optional<Window>& window);

/// One mark of a ball's wake, in metres about the pen's origin. `left` is how much of its life is to
/// come, from 1 to 0, and `number` tells it from its neighbours.
void draw_trail_mark(const Pen& pen, TrailId trail, double left, std::size_t number);

} // namespace hopstone
