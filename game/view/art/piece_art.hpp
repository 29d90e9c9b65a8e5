#pragma once

#include "game/sim/rules/components.hpp"
#include "game/view/art/style/looks.hpp"

#include <optional>

namespace hopstone {

/// How a piece stands at this moment, beyond what its blueprint says.
struct PieceState {
    /// The game's time, which moves it, and the clock for mere decoration.
    Seconds time = 0;
    Seconds clock = 0;
    /// How far it is pressed down, in metres.
    double dip = 0;
    /// From 1 when the ball strikes it, down to 0.
    double struck = 0;
    /// How much of its time a crumbling platform has used.
    std::optional<double> crumbling{};
    /// If its prize is unpaid, how much of the wait is done.
    std::optional<double> prize{};
    /// The land whose style the piece is drawn in, if not the land on show.
    std::optional<LandId> home{};
    /// How far its mark reaches each way.
    double perfect_distance = Tuning{}.perfect_distance;
};

/// `land` is the one on show. `world` draws in metres, and `view` is the part of the world that can be seen.
void draw_piece(const Pen& world, const Bounds& view, const Blueprint& blueprint, const PieceState& state,
                const Land& land, const Looks& looks);

/// The dotted way that a moving piece goes.
void draw_path(const Pen& world, const Bounds& view, const Blueprint& blueprint, const Colour& colour);

/// What waiting on a bonus platform pays, and how much of the wait is done.
void draw_prize(const Pen& world, const Blueprint& blueprint, const PieceState& state, const Looks& looks);
void draw_spark(const Pen& pen, Vec2 at, double radius, Seconds clock);

/// The colour that a kind is known by, for dust and maps.
Colour colour_of(Kind kind, const Land& land);

} // namespace hopstone
