// The Glacier: snowy peaks and firs, behind crags of split blue rock.

#include "game/view/lands/land_art.hpp"

namespace hopstone {
namespace {

double peaks(double x) {
    return 0.62 * zigzag(x) + 0.3 * zigzag(x * 2.17 + 0.3) + 0.1 * zigzag(x * 4.73 + 0.7);
}

double glacier_ridge_height(std::size_t ridge, double x, Seconds /*clock*/) {
    const auto range = [x] { return 1.75 + 1.35 * peaks(x / 4.1 + 0.2); };
    switch (ridge) {
    case 0: return range();
    // The same range up to a ragged snow line, above which the first ridge shows as snow.
    case 1: return std::min(range() + 0.01, 1.85 + 0.13 * zigzag(x * 2.3) + 0.1 * zigzag(x * 0.9));
    case 2: return 0.05 + 0.8 * peaks(x / 3.3 + 0.6);
    default: return -1.35 + 0.4 * peaks(x / 5.7);
    }
}

void draw_flake(const Pen& pen, const Land& /*land*/) {
    for (const Vec2 arm : {Vec2{0, 1}, {0.87, 0.5}, {0.87, -0.5}}) {
        pen.line(-arm, arm, engine::white, 0.3);
    }
}

void draw_snow_grain(const Pen& pen, const Land& /*land*/) {
    pen.disc({0, 0}, 1, engine::white.faded(0.9));
}

void draw_fir(const RidgeSpot& spot) {
    const Pen pen = spot.pen.at({0, -0.1}).scaled(scatter(spot.item, 1, 0.4, 0.75));
    pen.polygon({{-0.36, 0}, {0, 0.8}, {0.36, 0}}, spot.colour);
    pen.polygon({{-0.27, 0.42}, {0, 1.2}, {0.27, 0.42}}, spot.colour);
    pen.polygon({{-0.12, 0.88}, {0, 1.22}, {0.12, 0.88}}, mix(spot.colour, engine::white, 0.75));
}

void draw_penguins(const SceneryCanvas& canvas) {
    const double leader = canvas.across(302, ridge_parallax[3], 0.1, 2);
    for (int bird = 0; bird < 4; ++bird) {
        const RidgeSpot spot = canvas.spot(3, leader - 0.3 * bird, bird);
        const Pen pen =
            spot.pen.at({0, -0.02}, 0.025 * wave(canvas.clock * 1.3 + 0.3 * bird)).scaled(bird == 3 ? 0.2 : 0.3);
        const Colour coat = mix(spot.colour, canvas.land.ink, 0.5);
        pen.ellipse({0, 0.42}, {0.3, 0.46}, coat);
        pen.disc({0.05, 0.9}, 0.19, coat);
        pen.ellipse({0.11, 0.4}, {0.17, 0.34}, mix(spot.colour, engine::white, 0.85));
        pen.line({0.2, 0.9}, {0.35, 0.87}, engine::rgb(0xe8b070), 0.07);
    }
}

void draw_ice_field(const SceneryCanvas& canvas) {
    // The halo that ice in the air puts round the sun.
    canvas.pen.arc(canvas.sun(), 1.15, 0, 1, engine::white.faded(0.22), 0.05);
    canvas.each_spot(3, 0.3, [&](const RidgeSpot& spot) {
        if (scatter(std::floor(spot.item / 4), 0) < 0.45 && scatter(spot.item, 2) < 0.75) {
            draw_fir(spot);
        }
    });
    draw_penguins(canvas);
    draw_falling(canvas, {.motif = draw_snow_grain, .count = 60, .size = 0.034, .velocity = {-0.4, 0.7}});
}

void draw_crag(const PillarCanvas& pillar) {
    constexpr double facet_height = 1.7;
    const Colour& rock = pillar.land.rock;
    pillar.fill({pillar.seen.min + Vec2{0.03, 0}, pillar.seen.max - Vec2{0.03, 0}}, rock);
    pillar.each_bay(1.6, [&](const Bounds& bay, double item) {
        pillar.each_row(bay.max.y, facet_height, [&](double top, int row) {
            const double foot = top - facet_height;
            const auto at = [&](double part, double y) {
                return Vec2{engine::mix(bay.min.x + 0.03, bay.max.x - 0.03, part), std::max(y, bay.min.y)};
            };
            const double split = scatter(item + row, 1, 0.3, 0.55);
            const double knee = top - scatter(item + row, 2, 0.5, 1);
            const Colour light = pillar.toned(mix(rock, pillar.land.trim, 0.4), knee);
            pillar.pen.polygon(
                {at(0, row == 0 ? top : top - 0.45), at(split, top), at(split - 0.12, knee), at(0, foot)}, light);
            pillar.pen.polygon(
                {at(split + 0.15, knee + 0.2), at(1, knee - 0.4), at(1, foot - 0.5), at(split + 0.05, foot)},
                pillar.toned(mix(rock, engine::black, 0.2), knee));
            pillar.pen.lines({at(split, top), at(split - 0.12, knee), at(split + 0.05, foot)},
                             pillar.toned(mix(rock, pillar.land.trim, 0.65), knee), 0.02);
        });
    });
}

} // namespace

LandArt glacier_art() {
    return {.ridge_height = glacier_ridge_height,
            .tones = {{{3, 6}, {1.9, 3.1}, {0.5, 3}, {-1.1, 3.6}}},
            .draw_details = draw_ice_field,
            .draw_pillar = draw_crag,
            .motif = draw_flake};
}

} // namespace hopstone
