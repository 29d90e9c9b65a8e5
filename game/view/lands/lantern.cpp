// Lantern Town: roofs and pagodas under the moon, behind towers with lit windows.

#include "game/view/lands/land_art.hpp"

namespace hopstone {
namespace {

constexpr double far_house = 0.95;
constexpr double near_house = 1.5;
constexpr Colour paper_red = engine::rgb(0xf0603f);

/// Swept roofs, one to each whole number, and up to 1 high.
double roofs(double x) {
    const double across = std::abs(2 * engine::fraction(x) - 1);
    const double sweep = engine::square(ramp_between(0.8, 0.42, across)) - 0.25 * ramp_between(0.42, 0.25, across) +
                         0.3 * ramp_between(0.74, 0.88, across);
    return (scatter(std::floor(x), 9, 0.3, 0.7) + 0.3 * sweep) * ramp_between(0.93, 0.88, across);
}

double lantern_ridge_height(std::size_t ridge, double x, Seconds /*clock*/) {
    switch (ridge) {
    case 0: return 1.35 + 0.5 * zigzag(x / 5.1 + 0.2) + 0.12 * zigzag(x / 1.9) + 0.2 * wave(x / 11);
    case 1: return 0.55 + 0.4 * hills(x / 6.2 + 0.7);
    case 2: return -0.6 + 0.7 * roofs(x / far_house);
    default: return -1.95 + 1.05 * roofs(x / near_house);
    }
}

void draw_paper_lantern(const Pen& pen, const Land& land) {
    pen.glow({0, 0}, 2.6, land.trim.faded(0.4));
    pen.box({{-0.62, -0.8}, {0.62, 0.8}}, {mix(land.trim, paper_red, 0.55), land.trim}, 0.45);
}

/// A roof with upturned ends, two units wide, whose eaves are at the pen's origin.
void draw_eaves(const Pen& pen, const Colour& colour) {
    pen.polygon({{-1, 0.22}, {-0.75, 0}, {0.75, 0}, {1, 0.22}, {0.62, 0.26}, {0.3, 0.5}, {-0.3, 0.5}, {-0.62, 0.26}},
                colour);
}

void draw_pagoda(const RidgeSpot& spot, const Land& land) {
    constexpr double storey = 0.3;
    const int storeys = 3 + static_cast<int>(3 * scatter(spot.item, 1));
    const Pen pen = spot.pen.at({0, -0.1});
    const Colour wall = mix(spot.colour, land.ink, 0.3);
    pen.line({0, 0}, {0, storey * storeys + 0.4}, wall, 0.03);
    for (int floor = 0; floor < storeys; ++floor) {
        const double half = 0.19 - 0.022 * floor;
        const Pen level = pen.at({0, storey * floor});
        level.box({{-half, -0.05}, {half, storey}}, wall);
        level.box(Bounds::around({0, 0.19}, {0.03, 0.045}), mix(spot.colour, land.trim, 0.55), 0.02);
        draw_eaves(level.at({0, storey - 0.04}).scaled({half + 0.19, 0.3}), wall);
    }
}

void draw_far_windows(const RidgeSpot& spot, const Land& land, double size) {
    const Pen pen = spot.pen.scaled(size).faded((spot.clearance - 0.75 * size) / 0.15);
    for (int window = 0; window < 3; ++window) {
        if (scatter(spot.item, 2 + window) < 0.55) {
            pen.box(Bounds::around({0.25 * (window - 1), -0.5}, {0.05, 0.07}), mix(spot.colour, land.trim, 0.5), 0.02);
        }
    }
}

void draw_roof_cat(const RidgeSpot& spot, Seconds clock) {
    const Pen pen = spot.pen.scaled(0.26);
    pen.ellipse({0, 0.35}, {0.3, 0.45}, spot.colour);
    pen.disc({0.05, 0.92}, 0.25, spot.colour);
    for (const double side : {-1.0, 1.0}) {
        pen.line({0.05 + 0.14 * side, 1.05}, {0.05 + 0.2 * side, 1.26}, spot.colour, 0.11);
        pen.disc({0.07 + 0.1 * side, 0.94}, 0.045, engine::rgb(0xc8ffa8));
    }
    pen.lines({{-0.2, 0.1}, {-0.55, 0.2}, {-0.62 + 0.15 * wave(clock * 0.4), 0.62}}, spot.colour, 0.1);
}

void draw_moon_seas(const SceneryCanvas& canvas) {
    const Pen moon = canvas.pen.at(canvas.sun()).scaled(canvas.land.sun_radius);
    for (const auto& [at, radius] : {std::pair{Vec2{-0.3, -0.3}, 0.24}, {{0.36, 0.12}, 0.16}, {{-0.1, 0.5}, 0.12}}) {
        moon.disc(at, radius, mix(canvas.land.sun, canvas.land.glow, 0.22));
    }
}

// They dim as they rise, and have gone before they reach the score.
void draw_sky_lanterns(const SceneryCanvas& canvas) {
    for (int lantern = 800; lantern < 800 + canvas.count(13); ++lantern) {
        const double risen = engine::fraction(scatter(lantern, 11) + canvas.clock * scatter(lantern, 12, 0.012, 0.025));
        const Vec2 at{canvas.across(lantern, 0.14, 0.05, 0.4), canvas.ground() - 0.3 - 3.4 * risen};
        draw_paper_lantern(canvas.pen.at(at).scaled(0.075 - 0.04 * risen).faded(0.8 * wave(risen / 2)), canvas.land);
    }
}

void draw_town(const SceneryCanvas& canvas) {
    draw_moon_seas(canvas);
    canvas.each_spot(1, 1.5, [&](const RidgeSpot& spot) {
        if (scatter(spot.item, 0) < 0.55) {
            draw_pagoda(spot, canvas.land);
        }
    });
    canvas.each_spot(2, far_house, [&](const RidgeSpot& spot) { draw_far_windows(spot, canvas.land, 0.65); });
    canvas.each_spot(3, near_house, [&](const RidgeSpot& spot) {
        draw_far_windows(spot, canvas.land, 1);
        if (scatter(spot.item, 0) < 0.25) {
            draw_roof_cat(spot, canvas.clock);
        }
    });
    draw_sky_lanterns(canvas);
    for (int bat = 0; bat < 3; ++bat) {
        const Vec2 at{canvas.across(310 + bat, 0.2, 0.8, 4),
                      canvas.ground() - 2 + 0.4 * wave(canvas.clock * 0.3 + 0.3 * bat)};
        draw_wings(canvas.pen.at(at).scaled({0.24, 0.36}), canvas.land.ink, wave(canvas.clock * 2.5 + 0.4 * bat));
    }
}

void draw_tower(const PillarCanvas& pillar) {
    constexpr double storey = 0.92;
    const Land& land = pillar.land;
    const Bounds& seen = pillar.seen;
    pillar.fill({seen.min + Vec2{0.1, 0}, seen.max - Vec2{0.1, 0}}, land.rock);
    pillar.each_row(seen.max.y - 0.05, storey, [&](double top, int row) {
        PillarCanvas rooms = pillar;
        rooms.half_width -= 0.14;
        rooms.each_bay(0.42, [&](const Bounds& bay, double item) {
            const Bounds window = Bounds::around({bay.centre().x, top - 0.4}, {std::min(0.1, bay.size().x / 3), 0.16});
            const bool is_lit = scatter(item * 7 + row, 0) < 0.65;
            pillar.fill(window, is_lit ? land.trim : mix(land.rock, land.cap, 0.14), 0.07);
            pillar.fill(Bounds::around(window.centre(), {0.01, 0.16}), land.rock);
        });
        const Colour tiles = mix(land.rock, engine::rgb(0xc2453e), 0.72);
        const double eaves = top - storey + 0.08;
        pillar.fill({{seen.min.x + 0.06, eaves}, {seen.max.x - 0.06, eaves + 0.14}}, tiles, 0.04);
        for (const double side : {-1.0, 1.0}) {
            const double end = side * pillar.half_width;
            if (eaves > seen.min.y) {
                pillar.pen.line({end - 0.14 * side, eaves + 0.04}, {end - 0.02 * side, eaves + 0.15},
                                pillar.toned(tiles, eaves), 0.07);
            }
        }
    });
}

} // namespace

LandArt lantern_art() {
    return {.ridge_height = lantern_ridge_height,
            .tones = {{{1.8, 2.8}, {1, 2.6}, {0, 2.6}, {-1, 5}}},
            .draw_details = draw_town,
            .draw_pillar = draw_tower,
            .motif = draw_paper_lantern};
}

} // namespace hopstone
