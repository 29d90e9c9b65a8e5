// The kinds that the ball bounces off.

#include "game/view/art/piece_canvas.hpp"

namespace hopstone {

void draw_ramp(const PieceCanvas& art) {
    const Colour deep = rgb(0x0f5c4c);
    art.pen.box(art.box, deep, 0.08);
    art.pen.box(art.band(0.022, std::min(0.2, art.box.size().y * 0.8), 0.022),
                mix(art.colour, white, 0.6 * art.state.struck), 0.08);
    // The chevrons point downhill, which is the way that it throws.
    const double way = art.piece.degrees > 0 ? -1 : 1;
    art.along(0.28, 0.18, [&](double x, double) {
        art.pen.at({x, art.top() - 0.1})
            .lines({{-0.04 * way, 0.055}, {0.04 * way, 0}, {-0.04 * way, -0.055}}, deep, 0.035);
    });
}

void draw_wall(const PieceCanvas& art) {
    const Colour deep = mix(rgb(0x3c2478), art.land.rock, 0.3);
    const bool upright = art.piece.size.y > art.piece.size.x;
    Bounds padded = art.box;
    if (is_pillar(art.piece)) {
        art.pen.box(art.box, {art.at_foot(deep), deep}, 0.09);
        padded.min.y = art.top() - 2.7;
    }
    art.pen.box(padded, deep, 0.09);
    if (art.setting.is_night()) {
        art.pen.box(padded.grown(-0.025), art.colour, 0.07);
    }
    // Cushions, in a row along its length.
    const double run = upright ? padded.size().y : padded.size().x;
    const int cushions = std::max(static_cast<int>(run / 0.34), 1);
    const Vec2 step = (upright ? Vec2{0, run} : Vec2{run, 0}) / static_cast<double>(cushions);
    const Vec2 size = upright ? Vec2{padded.size().x, step.y} : Vec2{step.x, padded.size().y};
    for (int i = 0; i < cushions; ++i) {
        const Colour colour = mix(i % 2 == 0 ? art.colour : palette::cream, white, 0.6 * art.state.struck);
        art.pen.box(Bounds::from_corner(padded.min + step * static_cast<double>(i), size).grown(-0.025), colour, 0.07);
    }
}

void draw_spring(const PieceCanvas& art) {
    const Colour steel = mix(art.land.rock, white, art.setting.is_night() ? 0.6 : 0.1);
    const double plate = std::min(0.13, art.box.size().y * 0.3);
    const double give = art.state.struck * wave(art.state.struck * 2.2) * -0.3 * std::min(art.box.size().y, 0.6);
    const double top = art.top() - give;
    const auto coil = [&](double x) {
        const auto turn = [&](int i, double side) {
            return Vec2{x + side, mix(art.box.min.y + plate * 0.6, top - plate, i / 5.0)};
        };
        art.pen.lines({turn(0, 0), turn(1, 0.13), turn(2, -0.13), turn(3, 0.13), turn(4, -0.13), turn(5, 0)}, steel,
                      0.04);
    };
    art.along(0.5, std::min(0.22, art.box.size().x / 2), [&](double x, double) { coil(x); });
    art.pen.box({art.box.min, {art.box.max.x, art.box.min.y + plate * 0.7}}, steel, 0.05);
    const Bounds pad{{art.box.min.x, top - plate}, {art.box.max.x, top}};
    art.pen.box(pad.moved({0, -0.03}), mix(art.colour, black, 0.4), 0.07);
    art.pen.box(pad, art.colour, 0.07);
    art.along(0.5, 0.2, [&](double x, double) {
        art.pen.box(Bounds::around({x, top - plate / 2}, {0.09, 0.02}), white, 0.02);
    });
}

} // namespace hopstone
