// Dusk Mesas: table mountains, spires and dunes, behind stacks of weathered strata.

#include "game/view/lands/land_art.hpp"

namespace hopstone {
namespace {

/// Cliffs on a skirt of scree, one to each whole number, and up to 1 high.
double mesa(double x, double widest) {
    const double item = std::floor(x);
    const double across = engine::fraction(x) - 0.5;
    const double beyond = std::abs(across) - scatter(item, 8, 0.3, 1) * widest;
    // The top tilts and is worn, so that it is not taken for a platform.
    const double top = scatter(item, 9, 0.6, 1) + scatter(item, 7, -0.25, 0.25) * across + 0.026 * zigzag(x * 9);
    const double scree = 0.42 * engine::square(ramp_between(0.2, 0, beyond));
    return engine::mix(scree, top, ramp_between(0.022, 0, beyond));
}

double dusk_ridge_height(std::size_t ridge, double x, Seconds /*clock*/) {
    const auto mesas = [x] { return 0.25 + 0.08 * zigzag(x / 0.9) + 1.75 * mesa(x / 5.2 + 0.1, 0.28); };
    switch (ridge) {
    case 0: return mesas();
    // The same mesas, up to a darker bed of rock.
    case 1: return std::min(mesas() + 0.01, 0.95 + 0.07 * wave(x * 0.3) + 0.03 * zigzag(x * 1.7));
    case 2: return -0.75 + 1.5 * mesa(x / 2.9 + 0.7, 0.1) + 0.1 * zigzag(x / 1.7);
    default: return -1.45 + 0.3 * hills(x / 5.5);
    }
}

void draw_ember(const Pen& pen, const Land& land) {
    pen.polygon({{-1, 0}, {0, 0.7}, {1, 0}, {0, -0.7}}, land.trim);
}

void draw_saguaro(const RidgeSpot& spot, const Land& land) {
    const double size = scatter(spot.item, 1, 0.5, 0.95);
    const Pen pen = spot.pen.scaled({scatter(spot.item, 2) < 0.5 ? size : -size, size});
    const Colour colour = mix(spot.colour, land.rock, 0.22);
    pen.line({0, -0.05}, {0, 0.9}, colour, 0.17);
    pen.lines({{0, 0.35}, {0.24, 0.42}, {0.24, 0.7}}, colour, 0.12);
    pen.lines({{0, 0.22}, {-0.22, 0.28}, {-0.22, 0.5}}, colour, 0.12);
}

void draw_caravan(const SceneryCanvas& canvas) {
    const double leader = canvas.across(302, ridge_parallax[3], 0.14, 3);
    for (int camel = 0; camel < 3; ++camel) {
        const RidgeSpot spot = canvas.spot(3, leader - 0.62 * camel, camel);
        const Pen pen = spot.pen.scaled(0.4);
        const Colour coat = mix(spot.colour, canvas.land.rock, 0.3);
        for (int leg = 0; leg < 4; ++leg) {
            const double hip = leg < 2 ? -0.28 : 0.24;
            pen.line({hip, 0.55}, {hip + 0.13 * wave(canvas.clock * 0.6 + 0.5 * leg + 0.3 * camel), -0.08}, coat, 0.07);
        }
        pen.ellipse({0, 0.63}, {0.4, 0.18}, coat);
        pen.disc({-0.17, 0.8}, 0.14, coat);
        pen.disc({0.13, 0.8}, 0.14, coat);
        pen.lines({{0.32, 0.62}, {0.56, 0.66}, {0.62, 1}, {0.76, 0.98}}, coat, 0.12);
    }
}

void draw_vultures(const SceneryCanvas& canvas) {
    const Vec2 thermal{canvas.across(303, 0.1, 0, 2), canvas.ground() - 2.6};
    for (int bird = 0; bird < 3; ++bird) {
        const double lap = canvas.clock * 0.06 + bird / 3.0;
        const Pen pen = canvas.pen.at(thermal + Vec2{0.9 * wave(lap), 0.25 * wave(lap + 0.25)}, 0.04 * wave(lap));
        draw_wings(pen.scaled(0.36), mix(canvas.land.rock, canvas.land.sky[1], 0.35), -0.3);
    }
}

void draw_blown_sand(const SceneryCanvas& canvas) {
    for (int grain = 600; grain < 600 + canvas.count(36); ++grain) {
        const double nearness = scatter(grain, 11, 0.4, 1);
        const double x = canvas.across(grain, 0.6 * nearness, -1.6 * nearness, 0.6);
        const Vec2 at{x, canvas.ground() + scatter(grain, 12, -1.8, 2) + 0.14 * wave(x * 0.15 + scatter(grain, 13))};
        const Vec2 streak{grain % 3 == 0 ? 0.3 * nearness : 0.02, 0};
        canvas.pen.line(at, at + streak, canvas.land.cap.faded(0.42), 0.022 * nearness);
    }
}

void draw_desert(const SceneryCanvas& canvas) {
    canvas.each_spot(3, 0.8, [&](const RidgeSpot& spot) {
        if (scatter(spot.item, 0) < 0.33) {
            draw_saguaro(spot, canvas.land);
        }
    });
    draw_caravan(canvas);
    draw_vultures(canvas);
    draw_blown_sand(canvas);
}

void draw_strata(const PillarCanvas& pillar) {
    constexpr double bed = 0.34;
    const Colour& rock = pillar.land.rock;
    const std::array colours{rock, mix(rock, pillar.land.trim, 0.22), mix(rock, engine::black, 0.16),
                             mix(rock, pillar.land.trim, 0.1)};
    pillar.each_row(pillar.seen.max.y, bed, [&](double top, int row) {
        const double item = pillar.item * 41 + row;
        const Bounds slab{{pillar.seen.min.x + scatter(item, 0, 0, 0.11), top - bed - 0.02},
                          {pillar.seen.max.x - scatter(item, 1, 0, 0.11), top + 0.02}};
        const Colour& colour = colours.at(static_cast<std::size_t>(row) % colours.size());
        pillar.fill(slab, colour, 0.11);
        // The low sun catches each bed's end.
        pillar.fill({{slab.max.x - 0.17, slab.min.y + 0.07}, slab.max - 0.05}, mix(colour, pillar.land.trim, 0.45),
                    0.06);
    });
}

} // namespace

LandArt dusk_art() {
    return {.ridge_height = dusk_ridge_height,
            .tones = {{{2, 4}, {1.1, 2.6}, {0.5, 4.4}, {-1.3, 4}}},
            .draw_details = draw_desert,
            .draw_pillar = draw_strata,
            .motif = draw_ember};
}

} // namespace hopstone
