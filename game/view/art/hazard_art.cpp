// What the ball must keep clear of. All of it is black and red, and has points or stripes.

#include "game/view/art/piece_canvas.hpp"

namespace hopstone {
namespace {

constexpr Colour soot = rgb(0x1c0612);
constexpr Colour hot = rgb(0xff3b2e);
constexpr Colour searing = rgb(0xffd9b8);

} // namespace

void draw_spark(const Pen& pen, Vec2 at, double radius, Seconds clock) {
    const Pen burr = pen.at(at).scaled(radius);
    burr.glow({0, 0}, 3.2, hot.faded(0.8));
    // A pale rim for the night, and a dark body for the day.
    const Pen turned = burr.at({0, 0}, clock * 0.35);
    turned.star({0, 0}, 2.5, 8, 0.55, searing);
    turned.star({0, 0}, 1.95, 8, 0.52, soot);
    for (const double side : {-1.0, 1.0}) {
        burr.line({0.2 * side, -0.08}, {0.55 * side, 0.2}, hot, 0.3);
    }
}

// A string of embers between four lamps, and no wall, since the ball passes through it.
void draw_cage(const PieceCanvas& art) {
    const Colour ember = art.setting.is_dark() ? rgb(0xff8a72) : rgb(0xc8281f);
    const Bounds& box = art.box;
    const std::array corners{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = corners.at(side);
        const Vec2 way = corners.at((side + 1) % corners.size()) - from;
        const int gaps = std::max(static_cast<int>(engine::length(way) / 0.17), 1);
        for (int bead = 1; bead < gaps; ++bead) {
            const double flicker = wave(art.state.clock * 0.8 - bead * 0.13);
            art.pen.disc(from + way * (static_cast<double>(bead) / gaps), 0.021 + 0.009 * flicker, ember);
        }
        art.pen.glow(from, 0.24, hot.faded(0.6));
        art.pen.star(from, 0.14, 4, 0.45, art.setting.is_dark() ? searing : soot);
        art.pen.disc(from, 0.04, hot);
    }
}

void draw_blade(const PieceCanvas& art) {
    const bool upright = art.piece.size.y > art.piece.size.x;
    const Pen pen = art.pen.at({0, 0}, upright ? 0.25 : 0);
    const Vec2 half = (upright ? Vec2{art.box.size().y, art.box.size().x} : art.box.size()) * 0.5;
    pen.box({-half, half}, art.setting.is_dark() ? searing : soot, 0.04);
    pen.box(Bounds{-half, half}.grown(-0.02), soot, 0.03);
    const double depth = half.y - 0.03;
    const double slant = std::min(depth, 0.1);
    for (int stripe = 0; 0.3 * (stripe + 1) + slant < half.x; ++stripe) {
        for (const double side : {-1.0, 1.0}) {
            const Pen place = pen.at({(0.3 * stripe + 0.24) * side, 0});
            place.polygon(
                {{-0.08 - slant, -depth}, {0.08 - slant, -depth}, {0.08 + slant, depth}, {slant - 0.08, depth}},
                mix(hot, searing, art.state.struck));
        }
    }
}

} // namespace hopstone
