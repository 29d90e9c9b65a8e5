#pragma once

#include "game/rules/piece.hpp"

#include <functional>

namespace hopstone {

/// A platform, first, and whatever stands on the way to it.
using Stretch = std::vector<Piece>;

/// Each call gives the next stretch of a course, or an empty one when there are no more.
using StretchSource = std::function<Stretch()>;

/// The part of a piece that a player must see: of a pillar, only its head.
inline Bounds visible_part(const Piece& piece, Bounds range) {
    if (!piece.motion && piece.sparks.empty()) {
        range.min.y = std::max(range.min.y, range.max.y - (piece.kind == Kind::wall ? 1.0 : 0.7));
    }
    return range;
}

} // namespace hopstone
