// Bamboo Falls: round towers of rock and their waterfalls, behind bundles of lashed cane.

#include "game/view/lands/land_art.hpp"

namespace hopstone {
namespace {

constexpr double falls_spacing = 2.5;

/// Round towers, one to each whole number, and from `least` to 1 high.
double karst(double x, double least) {
    const double across = 2 * engine::fraction(x) - 1;
    return scatter(std::floor(x), 9, least, 1) * (1 - across * across * (0.55 + 0.45 * across * across));
}

double bamboo_ridge_height(std::size_t ridge, double x, Seconds /*clock*/) {
    switch (ridge) {
    case 0: return 0.1 + 2.9 * karst(x / 1.9 + 0.3, 0.3);
    case 1: return -0.7 + 2.8 * karst(x / falls_spacing, 0.55);
    case 2: return -1.2 + 1.5 * karst(x / 2.9 + 0.4, 0.4);
    default: return -1.55 + 0.3 * hills(x / 5);
    }
}

/// From the pen's origin along x, for one unit.
void draw_blade(const Pen& pen, const Colour& colour) {
    pen.polygon({{0, 0}, {0.35, 0.13}, {1, 0}, {0.35, -0.1}}, colour);
}

void draw_leaf(const Pen& pen, const Land& land) {
    draw_blade(pen.at({-1.3, 0}).scaled({2.6, 3.6}), mix(land.rock, engine::rgb(0xb5ec8a), 0.6));
}

void draw_sprig(const Pen& pen, const Colour& colour, double sway) {
    for (const engine::Turns angle : {0.07, -0.03, -0.13}) {
        draw_blade(pen.at({0, 0}, angle + 0.012 * sway), colour);
    }
}

void draw_waterfall(const RidgeSpot& spot, Seconds clock) {
    const double drop = spot.clearance + 0.1;
    if (drop < 0.3 || scatter(spot.item, 2) < 0.55) {
        return;
    }
    const Pen pen = spot.pen.at({0, -0.12}).scaled({1.5, 1}).faded((drop - 0.3) * 2);
    pen.box({{-0.13, -drop}, {0.13, 0}}, {engine::white.faded(0), engine::white.faded(0.7)}, 0.04);
    for (int streak = 0; streak < 5; ++streak) {
        const double fallen = engine::fraction(clock * 0.4 + scatter(spot.item + streak, 3));
        const Vec2 at{0.04 * (streak - 2), -0.1 - (drop - 0.4) * fallen * fallen};
        pen.line(at, at - Vec2{0, 0.25}, spot.colour.faded(0.8 * wave(fallen / 2)), 0.018);
    }
    pen.glow({0, 0.1 - drop}, 0.45, engine::white.faded(0.7));
}

void draw_cane(const RidgeSpot& spot, const Land& land, Seconds clock) {
    const double sway = wave(clock * 0.11 + spot.item * 0.13);
    const Pen pen =
        spot.pen.at({scatter(spot.item, 1, -0.1, 0.1), -0.1}, scatter(spot.item, 2, -0.012, 0.012) + 0.003 * sway);
    const int joints = 4 + static_cast<int>(3 * scatter(spot.item, 3));
    for (int joint = 0; joint < joints; ++joint) {
        const Colour colour = mix(spot.colour, land.rock, 0.12).faded(0.85 - 0.09 * joint);
        const double half = 0.055 - 0.005 * joint;
        pen.box({{-half, 0.8 * joint}, {half, 0.8 * joint + 0.775}}, colour, 0.02);
        if (joint + 3 >= joints) {
            const double side = scatter(spot.item + joint, 4) < 0.5 ? -1 : 1;
            draw_sprig(pen.at({0, 0.8 * joint + 0.76}).scaled({0.55 * side, 0.55}), colour, sway);
        }
    }
}

void draw_panda(const RidgeSpot& spot, const Land& land, Seconds clock) {
    const Pen pen = spot.pen.scaled(0.3);
    const Colour dark = mix(spot.colour, land.ink, 0.5);
    const Colour pale = mix(spot.colour, engine::white, 0.75);
    pen.ellipse({0, 0.45}, {0.62, 0.66}, pale);
    const Pen head = pen.at({0, 1.25}, 0.015 * wave(clock * 0.8));
    for (const double side : {-1.0, 1.0}) {
        pen.ellipse({0.48 * side, 0.02}, {0.3, 0.24}, dark);
        pen.line({0.5 * side, 0.8}, {0.22 * side, 0.55}, dark, 0.3);
        head.disc({0.38 * side, 0.36}, 0.18, dark);
    }
    head.ellipse({0, 0}, {0.5, 0.44}, pale);
    for (const double side : {-1.0, 1.0}) {
        head.ellipse({0.2 * side, 0.02}, {0.11, 0.14}, dark);
    }
    head.disc({0, -0.16}, 0.06, dark);
}

void draw_drizzle(const SceneryCanvas& canvas) {
    for (int drop = 600; drop < 600 + canvas.count(36); ++drop) {
        const double down =
            engine::fraction(scatter(drop, 13) + canvas.clock * scatter(drop, 11, 4, 6) / canvas.span.y);
        const Vec2 at{canvas.across(drop, 0.5, 0, 0.6) - 0.12 * down * canvas.span.y, down * canvas.span.y};
        canvas.pen.line(at, at + Vec2{-0.03, 0.25}, engine::white.faded(0.45), 0.012);
    }
}

void draw_falls(const SceneryCanvas& canvas) {
    canvas.each_spot(1, falls_spacing, [&](const RidgeSpot& spot) { draw_waterfall(spot, canvas.clock); });
    canvas.each_spot(3, 0.42, [&](const RidgeSpot& spot) {
        const double place_in_grove = spot.item - 12 * std::floor(spot.item / 12);
        if (place_in_grove < 4 && scatter(spot.item, 0) < 0.8) {
            draw_cane(spot, canvas.land, canvas.clock);
        } else if (place_in_grove == 5 && scatter(spot.item, 0) < 0.6) {
            draw_panda(spot, canvas.land, canvas.clock);
        }
    });
    draw_drizzle(canvas);
    draw_falling(canvas, {.motif = draw_leaf, .count = 4, .size = 0.08, .velocity = {-0.3, 0.45}});
}

void draw_bundle(const PillarCanvas& pillar) {
    const Colour& rock = pillar.land.rock;
    const Colour young = mix(rock, engine::rgb(0xa8e890), 0.28);
    // A wide bundle has thicker canes, which are fewer to draw.
    pillar.each_bay(pillar.half_width > 1 ? 0.5 : 0.29, [&](const Bounds& cane, double item) {
        const Colour colour = mix(rock, young, engine::fraction(item / 2) * 1.4 + 0.3 * scatter(item, 0));
        pillar.fill({cane.min - Vec2{0.004, 0}, cane.max + Vec2{0.004, 0}}, colour);
        pillar.fill({cane.min + Vec2{0.05, 0}, {cane.min.x + 0.1, cane.max.y}}, mix(colour, engine::white, 0.2));
        pillar.each_row(scatter(item, 1, -1.5, -0.85), 0.85, [&](double top, int) {
            pillar.fill({{cane.min.x, top - 0.055}, {cane.max.x, top}}, mix(rock, engine::black, 0.3), 0.027);
        });
    });
    pillar.each_row(-0.5, 2.6, [&](double top, int) {
        for (const double y : {top, top - 0.09}) {
            pillar.fill({{pillar.seen.min.x - 0.015, y - 0.062}, {pillar.seen.max.x + 0.015, y}}, pillar.land.trim,
                        0.03);
        }
    });
    // It droops, and is too slight to be taken for a ledge.
    const Pen side = pillar.pen.at({pillar.half_width - 0.1, scatter(pillar.item, 2, -1.3, -0.8)}, -0.05);
    draw_sprig(side.scaled(0.45), mix(young, engine::rgb(0xa8e890), 0.3), wave(pillar.clock * 0.3 + pillar.item * 0.3));
}

} // namespace

LandArt bamboo_art() {
    return {.ridge_height = bamboo_ridge_height,
            .tones = {{{2.6, 3.2}, {1.7, 3}, {0, 2.8}, {-1.4, 4}}},
            .draw_details = draw_falls,
            .draw_pillar = draw_bundle,
            .motif = draw_leaf};
}

} // namespace hopstone
