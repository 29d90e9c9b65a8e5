#include "game/view/art/course_map.hpp"

#include "game/sim/course/stretch.hpp"
#include "game/view/art/piece_art.hpp"

namespace hopstone {
namespace {

/// More would be a smudge, and slow.
constexpr std::size_t most_mapped_pieces = 300;

} // namespace

void draw_course_map(const Pen& pen, const Bounds& area, const Course& course, const Land& land, Vec2 ball) {
    pen.box(area, {land.sky[0], land.sky[2]}, 8);
    const Vec2 room = area.grown(-4).size();
    const std::size_t stride = course.pieces.size() / most_mapped_pieces + 1;
    Bounds all = Bounds::around(course.ball_at, {1, 1});
    for (std::size_t i = 0; i < course.pieces.size(); i += stride) {
        all = all.joined(visible_part(course.pieces[i], range_of(course.pieces[i])).grown(0.8));
    }
    const double scale = std::min(room.x / all.size().x, room.y / all.size().y);
    const double dot = 1 / scale;
    const Pen map = pen.at(area.centre()).scaled({scale, -scale}).at(-all.centre());
    const double foot = all.centre().y - area.size().y / 2 * dot;

    for (std::size_t i = 0; i < course.pieces.size(); i += stride) {
        const Piece& piece = course.pieces[i];
        const Colour colour = colour_of(piece.kind, land);
        const Colour edge = land.is_dark() ? colour : land.rock;
        const Vec2 half{std::max(piece.size.x / 2, 1.2 * dot), std::max(piece.size.y / 2, 1.2 * dot)};
        if (piece.motion) {
            map.outline(range_of(piece), land.ink.faded(0.3), 1e3, dot);
        }
        if (is_pillar(piece)) {
            map.box({{piece.at.x - half.x, foot}, {piece.at.x + half.x, piece.top()}},
                    {land.rock.faded(0.15), piece.kind == Kind::wall ? edge : land.rock});
            map.box({{piece.at.x - half.x, piece.top() - 2.4 * dot}, {piece.at.x + half.x, piece.top()}}, colour, dot);
        } else if (piece.kind == Kind::sparks) {
            map.at(piece.at, piece.home().angle).outline({-half, half}, edge, 2 * dot, dot);
            map.star(piece.at, 4 * dot, 4, 0.4, colour);
        } else {
            const Pen own = map.at(piece.at, piece.home().angle);
            own.box(Bounds{-half, half}.grown(0.8 * dot), edge, dot);
            own.box({-half, half}, colour, dot);
        }
        if (piece.kind == Kind::goal) {
            map.star({piece.at.x, piece.top() + 6 * dot}, 7.5 * dot, 5, 0.55, land.rock);
            map.star({piece.at.x, piece.top() + 6 * dot}, 5.5 * dot, 5, 0.5, palette::gold);
        }
    }
    map.disc(all.nearest(ball) + Vec2{0, 1.5 * dot}, 3 * dot, palette::ball);
}

} // namespace hopstone
