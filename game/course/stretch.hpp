#pragma once

#include "game/rules/piece.hpp"

#include <functional>

namespace hopstone {

/// A platform, first, and whatever stands on the way to it.
using Stretch = std::vector<Piece>;

/// Each call gives the next stretch of a course, or an empty one when there are no more.
using StretchSource = std::function<Stretch()>;

/// A course that has been written down, its pieces in the order of their stretches.
inline StretchSource listed_course(std::vector<Piece> pieces) {
    return [pieces = std::move(pieces), next = std::size_t{0}]() mutable {
        Stretch stretch;
        while (next < pieces.size() && (stretch.empty() || pieces[next].stretch == stretch.front().stretch)) {
            stretch.push_back(pieces[next++]);
        }
        return stretch;
    };
}

/// So tall that it is drawn as standing in the mist.
inline bool is_pillar(const Piece& piece) {
    return !piece.motion && piece.degrees == 0 && piece.size.y >= 16 && piece.kind != Kind::sparks;
}

/// The part of a piece that a player must see: of a pillar, only its head.
inline Bounds visible_part(const Piece& piece, Bounds range) {
    if (is_pillar(piece)) {
        range.min.y = std::max(range.min.y, range.max.y - (piece.kind == Kind::wall ? 1.0 : 0.7));
    }
    return range;
}

} // namespace hopstone
