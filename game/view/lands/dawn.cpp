// Dawn Terraces: stepped fields and cherry trees, under towers of old masonry.

#include "game/view/lands/land_art.hpp"

namespace hopstone {
namespace {

constexpr Colour leaf_green = engine::rgb(0x86c77c);

double terraced(double height) {
    constexpr double step = 0.2;
    return step * (std::floor(height / step) + ramp_between(0.82, 1, engine::fraction(height / step)));
}

double dawn_ridge_height(std::size_t ridge, double x, Seconds /*clock*/) {
    switch (ridge) {
    case 0: return 1.25 + 0.65 * hills(x / 10 + 0.9);
    case 1: return 0.7 + 0.5 * hills(x / 7.3 + 0.35);
    case 2: return terraced(-0.45 + 0.6 * wave(x / 7.7 + 0.6) + 0.2 * wave(x / 4.3));
    default: return terraced(-1.45 + 0.5 * wave(x / 6.7 + 0.1) + 0.15 * wave(x / 3.9));
    }
}

void draw_petal(const Pen& pen, const Land& land) {
    pen.ellipse({0, 0}, {1, 0.6}, {mix(land.trim, engine::rgb(0xf27ba5), 0.5), land.trim});
}

void draw_cherry(const RidgeSpot& spot, const Land& land, double size) {
    const Pen pen = spot.pen.at({0, -0.05}).scaled(size * scatter(spot.item, 1, 0.75, 1.15));
    const Colour bark = mix(spot.colour, land.rock, 0.3);
    pen.lines({{0, 0}, {0.03, 0.3}, {-0.12, 0.55}}, bark, 0.07);
    pen.line({0.03, 0.3}, {0.2, 0.5}, bark, 0.045);
    const Colour blossom = mix(spot.colour, land.trim, 0.85);
    pen.disc({-0.22, 0.62}, 0.24, mix(blossom, engine::rgb(0xf27ba5), 0.22));
    pen.disc({0.25, 0.6}, 0.21, blossom);
    pen.disc({0.02, 0.79}, 0.27, mix(blossom, engine::white, 0.22));
}

void draw_pavilion(const RidgeSpot& spot) {
    for (const double x : {-0.14, 0.14}) {
        spot.pen.line({x, -0.15}, {x, 0.26}, spot.colour, 0.04);
    }
    spot.pen.polygon({{-0.34, 0.29}, {-0.2, 0.22}, {0.2, 0.22}, {0.34, 0.29}, {0.12, 0.34}, {0, 0.5}, {-0.12, 0.34}},
                     spot.colour);
}

void draw_deer(const RidgeSpot& spot, const Land& land, Seconds clock) {
    const Pen pen = spot.pen.scaled(0.42);
    const Colour coat = mix(spot.colour, land.rock, 0.3);
    const Vec2 head =
        engine::mix(Vec2{0.5, 0.95}, Vec2{0.62, 0.25}, ramp_between(-0.3, 0.3, wave(clock * 0.12 + spot.item * 0.37)));
    for (const double x : {-0.3, -0.2, 0.18, 0.27}) {
        pen.line({x, -0.15}, {x * 0.9, 0.5}, coat, 0.06);
    }
    pen.ellipse({0, 0.55}, {0.38, 0.17}, coat);
    pen.lines({{0.26, 0.6}, head, head + Vec2{0.13, -0.05}}, coat, 0.13);
    pen.at(head).lines({{-0.16, 0.3}, {-0.03, 0.05}, {0.1, 0.32}}, coat, 0.04);
}

void draw_swallows(const SceneryCanvas& canvas) {
    const Vec2 leader{canvas.across(301, 0.12, 0.42, 3), canvas.ground() - 2.7 + 0.25 * wave(canvas.clock * 0.05)};
    for (int bird = 0; bird < 5; ++bird) {
        const Vec2 behind{scatter(bird, 1, -1.2, 0), scatter(bird, 2, -0.35, 0.35)};
        draw_wings(canvas.pen.at(leader + behind).scaled(0.22), mix(canvas.land.rock, canvas.land.sky[1], 0.4),
                   wave(canvas.clock * 1.5 + 0.17 * bird));
    }
}

void draw_terraces(const SceneryCanvas& canvas) {
    draw_clouds(canvas);
    canvas.each_spot(2, 1.1, [&](const RidgeSpot& spot) {
        const double lot = scatter(spot.item, 0);
        if (lot < 0.35) {
            draw_cherry(spot, canvas.land, 0.4);
        } else if (lot > 0.86) {
            draw_pavilion(spot);
        }
    });
    canvas.each_spot(3, 0.9, [&](const RidgeSpot& spot) {
        const double lot = scatter(spot.item, 5);
        if (lot < 0.36) {
            draw_cherry(spot, canvas.land, 0.72);
        } else if (lot > 0.86) {
            draw_deer(spot, canvas.land, canvas.clock);
        }
    });
    draw_swallows(canvas);
    draw_falling(canvas, {.motif = draw_petal, .count = 14, .size = 0.05, .velocity = {-0.5, 0.35}});
}

void draw_vine(const PillarCanvas& pillar, double x, double item) {
    const int leaves = 2 + static_cast<int>(4 * scatter(item, 0));
    const Pen pen = pillar.pen.at({x, pillar.seen.max.y}, 0.004 * wave(pillar.clock * 0.3 + item * 0.37));
    pen.line({0, 0}, {0, -0.13 * leaves - 0.1}, mix(leaf_green, pillar.land.rock, 0.35), 0.022);
    for (int leaf = 1; leaf <= leaves; ++leaf) {
        const bool in_flower = scatter(item, leaf) < 0.4;
        pen.disc({leaf % 2 == 0 ? 0.04 : -0.04, -0.13 * leaf - 0.06}, 0.055, in_flower ? pillar.land.trim : leaf_green);
    }
}

void draw_masonry(const PillarCanvas& pillar) {
    const Colour& rock = pillar.land.rock;
    const Bounds body{pillar.seen.min + Vec2{0.05, 0}, pillar.seen.max - Vec2{0.05, 0}};
    const double lit = body.min.x + std::min(0.2 * body.size().x, 0.4);
    pillar.fill({body.min, {lit + 0.02, body.max.y}}, mix(rock, engine::white, 0.13));
    pillar.fill({{lit, body.min.y}, body.max}, rock);
    pillar.each_bay(1.7, [&](const Bounds& bay, double item) {
        const double half = std::min(0.19 * bay.size().x, 0.3);
        pillar.each_row(-0.62, 0.33, [&](double top, int row) {
            const double reach = bay.size().x / 2 - 0.24;
            const double x = bay.centre().x + scatter(item + row, 3, -reach, reach);
            pillar.fill(Bounds::around({x, top}, {std::min(0.15, half), 0.05}), mix(rock, engine::white, 0.16), 0.035);
        });
        pillar.each_row(-1.15, 2.3, [&](double top, int) {
            const Bounds arch{{bay.centre().x - half, top - 1.25}, {bay.centre().x + half, top}};
            pillar.fill(arch, mix(rock, engine::black, 0.22), half);
            pillar.fill({arch.min - Vec2{0.05, 0}, {arch.max.x + 0.05, arch.min.y + half + 0.02}},
                        mix(rock, engine::white, 0.08), 0.03);
        });
        draw_vine(pillar, bay.min.x + 0.16, item);
        draw_vine(pillar, bay.max.x - 0.17, item + 7);
        if (bay.size().x > 1.2) {
            draw_vine(pillar, bay.min.x + 0.35, item + 13);
        }
    });
}

} // namespace

LandArt dawn_art() {
    return {.ridge_height = dawn_ridge_height,
            .tones = {{{1.6, 2.6}, {0.9, 2.4}, {0.3, 3.4}, {-0.8, 3.4}}},
            .draw_details = draw_terraces,
            .draw_pillar = draw_masonry,
            .motif = draw_petal};
}

} // namespace hopstone
