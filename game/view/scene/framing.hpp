#pragma once

#include "game/sim/rules/world.hpp"

#include <optional>

namespace hopstone {

/// Where the camera stands on a kind of course, and what else follows from that kind.
class Framing {
public:
    virtual ~Framing() = default;

    /// The least of the world, in metres, that a window of this shape shows.
    [[nodiscard]] virtual Vec2 least_view(const World& world, Vec2 pixels) const = 0;
    /// Where the camera stands for a ball at rest. It depends on the platform and not on where the
    /// ball lies or where a mover has got to, so the picture holds still.
    [[nodiscard]] virtual Vec2 frame_rest(const World& world, Vec2 span) const = 0;
    /// How far the camera goes after a jump that will miss, if it moves at all.
    [[nodiscard]] virtual std::optional<double> lean_after_miss(double distance) const = 0;
    /// Whether it goes up and down with a flying ball.
    [[nodiscard]] virtual bool follows_flights() const = 0;

    /// Whether its platforms come in an order, so that one can be skipped.
    [[nodiscard]] virtual bool is_in_order() const = 0;
    /// Which way a resting ball looks.
    [[nodiscard]] virtual Vec2 gaze(const World& world) const = 0;
    /// Whether it is a hazard that hangs where the score is written.
    [[nodiscard]] virtual bool hangs_overhead(const Piece& piece) const = 0;
};

/// One jump at a time, always to the right.
const Framing& endless_framing();
/// Stays on the jump that `start` offers, whatever becomes of the ball. `start` must outlive it, and may change.
std::unique_ptr<Framing> single_jump_framing(const World& start);
/// As much of a designed course as fits.
const Framing& course_framing();

bool shows_every_piece(const World& world, const Bounds& view);

/// The nearest centre to `centre` whose view holds `wanted`, or as much of it as it can.
Vec2 including(Vec2 centre, Vec2 span, const Bounds& wanted);

} // namespace hopstone
