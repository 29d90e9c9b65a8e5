#pragma once

#include "game/sim/rules/launch.hpp"
#include "game/sim/rules/piece.hpp"

#include <functional>
#include <memory>
#include <span>

namespace hopstone {

/// A platform, first, and whatever stands on the way to it.
using Stretch = std::vector<Piece>;

/// Each call gives the next stretch of a course, or an empty one when there are no more.
using StretchSource = std::function<Stretch()>;

/// Removes the first stretch from some pieces that are in the order of their stretches.
inline Stretch take_stretch(std::span<const Piece>& pieces) {
    Stretch stretch;
    while (!pieces.empty() && (stretch.empty() || pieces.front().stretch == stretch.front().stretch)) {
        stretch.push_back(pieces.front());
        pieces = pieces.subspan(1);
    }
    return stretch;
}

/// Gives the stretches of a list of pieces, such as a replay holds.
inline StretchSource listed_course(std::vector<Piece> pieces) {
    const auto kept = std::make_shared<const std::vector<Piece>>(std::move(pieces));
    return [kept, rest = std::span(*kept)]() mutable { return take_stretch(rest); };
}

/// Whether a piece is so tall that it is drawn as standing in the mist.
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

/// The highest point that the ball passes on a direct jump from the far end of one platform to the mark of another.
inline Vec2 highest_point(const Piece& from, const Piece& to) {
    const Bounds here = range_of(from);
    const Bounds there = range_of(to);
    const Vec2 start{here.min.x, here.max.y};
    const double reach = level_reach_through(Vec2{there.centre().x + to.mark, there.max.y} - start);
    return start + Vec2{reach / 2, launch_slope * reach / 4 + 2 * ball_radius};
}

} // namespace hopstone
