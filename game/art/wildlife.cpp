#include "game/art/wildlife.hpp"

#include "game/art/scenery.hpp"

namespace hopstone {
namespace {

using engine::fraction;
using engine::mix;

/// The window in metres, with y down, as a field that things drift across and wrap round.
struct Sky {
    Pen pen;
    Vec2 span;
    double travelled;
    Seconds clock;

    /// So many for each usual window's worth of sky.
    [[nodiscard]] int count(double usual) const {
        return static_cast<int>(usual * std::min(span.x * span.y / 110, 3.0));
    }

    [[nodiscard]] double across(int item, double parallax, double speed, double margin) const {
        // Steps of the golden ratio spread even a few things across the whole width.
        const double start = item * 0.618 + 0.12 * scatter(item, 10);
        const double width = span.x + 2 * margin;
        return fraction(start + (speed * clock - parallax * travelled) / width) * width - margin;
    }
    [[nodiscard]] double ground() const { return span.y * ground_line; }
};

void draw_stars(const Sky& sky, const Land& land) {
    const engine::Backdrop& backdrop = sky.pen.list().backdrop;
    for (int star = 0; star < sky.count(90); ++star) {
        const double depth = scatter(star, 11);
        const Vec2 at{sky.across(star, 0.015, 0, 0.1), depth * (sky.ground() - 1.9)};
        const double twinkle = 0.72 + 0.28 * wave(sky.clock * mix(0.1, 0.4, scatter(star, 12)) + depth * 9);
        const Colour light = engine::white.faded(engine::clamp01(land.stars * 1.5 - depth) * twinkle *
                                                 mix(0.45, 1.0, scatter(star, 13)));
        if (engine::length(sky.pen.to_pixels(at) - backdrop.sun_at) < backdrop.sun_radius * 1.5) {
            continue;
        }
        if (star % 14 == 0) {
            sky.pen.star(at, 0.065, 4, 0.3, light);
        } else {
            sky.pen.disc(at, mix(0.009, 0.02, scatter(star, 14)), light);
        }
    }
    // The moon's seas.
    const Pen moon =
        Pen(sky.pen.list()).at(backdrop.sun_at).scaled(backdrop.sun_radius).faded(land.amount(Life::fireflies));
    for (const auto& [at, radius] :
         {std::pair{Vec2{-0.3, -0.3}, 0.24}, {{0.36, 0.12}, 0.16}, {{-0.1, 0.5}, 0.12}, {{0.25, -0.52}, 0.08}}) {
        moon.disc(at, radius, engine::rgb(0xdcdbd6));
    }
}

void draw_clouds(const Sky& sky, const Land& land) {
    for (int cloud = 200; cloud < 200 + sky.count(4); ++cloud) {
        const double size = mix(0.7, 1.25, scatter(cloud, 11));
        const double height = mix(0.3, 1.0, fraction(cloud * 0.29)) * (sky.ground() - 2.3);
        const Pen pen = sky.pen.at({sky.across(cloud, 0.05 * size, -0.05 * size, 2), height}).scaled(size);
        const engine::Paint paint(land.cloud.faded(0.42), land.cloud.faded(0.1));
        pen.box({{-0.95, 0}, {0.75, 0.2}}, paint, 0.1);
        pen.box({{-0.45, -0.2}, {0.4, 0}}, land.cloud.faded(0.42), 0.1);
        pen.box({{0.1, 0.26}, {1.25, 0.38}}, land.cloud.faded(0.2), 0.06);
    }
}

void draw_birds(const Sky& sky, const Land& land) {
    const Colour colour = mix(land.rock, land.sky[1], 0.35);
    const Vec2 leader{sky.across(301, 0.12, 0.42, 3), sky.ground() - 3.3 + 0.25 * wave(sky.clock * 0.05)};
    for (int bird = 0; bird < 5; ++bird) {
        const int rank = (bird + 1) / 2;
        const Vec2 place = leader + Vec2{-0.36 * rank + 0.1 * scatter(bird, 1), (bird % 2 == 0 ? 0.17 : -0.19) * rank};
        const Pen pen = sky.pen.at(place).faded(land.amount(Life::birds));
        const double flap = 0.045 * wave(sky.clock * 1.5 + 0.17 * bird);
        pen.lines({{-0.11, flap - 0.01},
                   {-0.05, flap * 0.3 - 0.035},
                   {0, 0},
                   {0.05, flap * 0.3 - 0.035},
                   {0.11, flap - 0.01}},
                  colour, 0.018);
    }
}

void draw_snow(const Sky& sky, double amount) {
    for (int flake = 400; flake < 400 + sky.count(70); ++flake) {
        const double nearness = mix(0.3, 1.0, scatter(flake, 11));
        const Vec2 at{sky.across(flake, 0.6 * nearness, -0.25, 0.3) + 0.14 * wave(sky.clock * 0.2 + scatter(flake, 12)),
                      fraction(scatter(flake, 13) + sky.clock * 0.6 * nearness / sky.span.y) * sky.span.y};
        sky.pen.disc(at, 0.036 * nearness, engine::white.faded(amount * 0.85));
    }
}

void draw_blown_sand(const Sky& sky, const Land& land) {
    for (int grain = 600; grain < 600 + sky.count(40); ++grain) {
        const double nearness = mix(0.4, 1.0, scatter(grain, 11));
        const double x = sky.across(grain, 0.6 * nearness, -1.6 * nearness, 0.6);
        const double y = sky.ground() + mix(-1.8, 2.0, scatter(grain, 12)) + 0.14 * wave(x * 0.15 + scatter(grain, 13));
        const Vec2 streak{grain % 3 == 0 ? 0.4 * nearness : 0.02, 0};
        sky.pen.line({x, y}, Vec2{x, y} + streak, land.cap.faded(land.amount(Life::sand) * 0.42), 0.022 * nearness);
    }
}

/// Green and low, so that they are never taken for sparks.
void draw_fireflies(const Sky& sky, double amount) {
    for (int fly = 800; fly < 800 + sky.count(16); ++fly) {
        const double own = scatter(fly, 11);
        const Vec2 at{sky.across(fly, 0.45, 0, 0.6) + 0.3 * wave(sky.clock * 0.09 + own),
                      sky.ground() + mix(0.1, 2.1, scatter(fly, 12)) + 0.2 * wave(sky.clock * 0.13 + own * 5)};
        const Colour light =
            engine::rgb(0xc8ffa8).faded(amount * engine::clamp01(0.5 + 0.7 * wave(sky.clock * 0.22 + own * 3)));
        sky.pen.glow(at, 0.15, light.faded(0.5));
        sky.pen.disc(at, 0.018, light);
    }
}

} // namespace

void draw_wildlife(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock) {
    const Sky sky{
        .pen = Pen(list).scaled(camera.zoom()), .span = camera.span(), .travelled = camera.centre().x, .clock = clock};
    if (land.stars > 0) {
        draw_stars(sky, land);
    }
    draw_clouds(sky, land);
    if (land.amount(Life::birds) > 0) {
        draw_birds(sky, land);
    }
    if (land.amount(Life::snow) > 0) {
        draw_snow(sky, land.amount(Life::snow));
    }
    if (land.amount(Life::sand) > 0) {
        draw_blown_sand(sky, land);
    }
    if (land.amount(Life::fireflies) > 0) {
        draw_fireflies(sky, land.amount(Life::fireflies));
    }
}

} // namespace hopstone
