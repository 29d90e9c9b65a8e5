#pragma once

#include "game/features/editor/model/draft.hpp"

namespace hopstone {

/// A point of a selected piece that can be dragged.
struct Handle {
    enum class Use : std::uint8_t {
        corner,
        turn,
        mark,
        line_end,
        ellipse_width,
        ellipse_height,
        orbit_centre,
        spin,
        spark,
        spark_velocity
    };

    Use use;
    Vec2 at;
    /// Which corner, as ±1 on each of the piece's axes.
    Vec2 corner{0, 0};
    std::size_t spark = 0;
    /// Where a line is drawn to it from, if anywhere.
    std::optional<Vec2> stalk{};
};

/// Rounds to the nearest multiple of `step`, or to the centimetre if that is 0.
double snapped(double value, double step);
Vec2 snapped(Vec2 value, double step);

/// The handles of the piece as it stands at `time`. `gap` is how far, in metres, they stand clear of it.
std::vector<Handle> handles_of(const Blueprint& blueprint, Seconds time, double gap);

/// The piece, once one of those handles has been dragged `by` so far. `snap` is the grid's step.
Piece dragged(const Piece& piece, const Handle& handle, Vec2 by, Seconds time, double snap);

} // namespace hopstone
