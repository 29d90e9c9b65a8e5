#pragma once

#include "game/sim/course/stretch.hpp"
#include "game/view/art/piece_art.hpp"

#include <algorithm>

namespace hopstone {

using engine::black;
using engine::mix;
using engine::rgb;
using engine::white;

/// One piece being drawn, in its own axes.
struct PieceCanvas {
    Pen pen;
    /// As much of the piece as is near the view, since a piece may be kilometres long.
    Bounds box;
    const Piece& piece;
    const PieceState& state;
    /// The land that the piece belongs to, and the land that is on show behind it.
    const Land& land;
    const Land& setting;
    Colour colour;

    [[nodiscard]] double top() const { return box.max.y; }
    /// A pillar's foot fades into the mist.
    [[nodiscard]] Colour at_foot(const Colour& body) const {
        return engine::mix(body, setting.mist, is_pillar(piece) ? 0.08 * std::min(box.size().y, 9.0) : 0);
    }
    [[nodiscard]] Bounds band(double from_top, double to_top, double inset = 0) const {
        return {{box.min.x + inset, std::max(top() - to_top, box.min.y)}, {box.max.x - inset, top() - from_top}};
    }
    /// Calls visit(x, item) at even spaces along it, where `item` is for scatter().
    template <typename Visit> void along(double spacing, double margin, Visit visit) const {
        const double first = std::ceil((box.min.x + margin) / spacing);
        for (int i = 0; (first + i) * spacing <= box.max.x - margin; ++i) {
            visit((first + i) * spacing, first + i + 97 * piece.stretch);
        }
    }
};

void draw_stone(const PieceCanvas& art);
void draw_ice(const PieceCanvas& art);
void draw_sand(const PieceCanvas& art);
void draw_crumble(const PieceCanvas& given);
void draw_goal(const PieceCanvas& art);
void draw_ramp(const PieceCanvas& art);
void draw_wall(const PieceCanvas& art);
void draw_spring(const PieceCanvas& art);
void draw_cage(const PieceCanvas& art);
void draw_blade(const PieceCanvas& art);

} // namespace hopstone
