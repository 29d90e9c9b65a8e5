#include "game/view/lands/weather.hpp"

namespace hopstone {

void draw_stars(const SceneryCanvas& canvas) {
    for (int star = 0; star < canvas.count(80); ++star) {
        const double depth = scatter(star, 11);
        const Vec2 at{canvas.across(star, 0.015, 0, 0.1), depth * (canvas.ground() - 1.9)};
        const bool is_hidden = engine::length(at - canvas.sun()) < canvas.land.sun_radius * 1.5 ||
                               at.y * canvas.pen.zoom() > canvas.backdrop().skyline_at(0, at.x * canvas.pen.zoom());
        if (is_hidden) {
            continue;
        }
        const double twinkle = 0.72 + 0.28 * wave(canvas.clock * scatter(star, 12, 0.1, 0.4) + depth * 9);
        const double brightness = engine::clamp01(canvas.land.stars * 1.5 - depth) * scatter(star, 13, 0.45, 1);
        canvas.pen.disc(at, scatter(star, 14, 0.009, 0.022), engine::white.faded(brightness * twinkle));
    }
}

void draw_clouds(const SceneryCanvas& canvas) {

    for (int cloud = 200; cloud < 200 + canvas.count(3); ++cloud) {
        const double size = scatter(cloud, 11, 0.7, 1.15);
        const double height = engine::mix(0.25, 1.0, engine::fraction(cloud * 0.29)) * (canvas.ground() - 2.9);
        const Pen pen = canvas.pen.at({canvas.across(cloud, 0.05 * size, -0.05 * size, 2), height}).scaled(size);
        const Colour sky = canvas.backdrop().colour_at({0, height * canvas.pen.zoom()});
        const Colour colour = mix(sky, canvas.land.cloud, 0.5);
        // Round on top, so that no cloud looks like a ledge.
        pen.ellipse({0, 0.08}, {0.85, 0.12}, colour);
        pen.ellipse({-0.2, -0.06}, {0.36, 0.2}, colour);
        pen.ellipse({0.24, -0.01}, {0.28, 0.15}, colour);
    }
}

void draw_wings(const Pen& pen, const Colour& colour, double flap) {
    const Vec2 tip{0.5, 0.2 * flap - 0.05};
    const Vec2 elbow{0.22, 0.06 * flap - 0.16};
    pen.lines({{-tip.x, tip.y}, {-elbow.x, elbow.y}, {0, 0}, elbow, tip}, colour, 0.08);
}

void draw_falling(const SceneryCanvas& canvas, const FallingParticles& fall) {
    for (int item = 400; item < 400 + canvas.count(fall.count); ++item) {
        const double nearness = scatter(item, 11, 0.4, 1);
        const double sway = wave(canvas.clock * 0.2 + scatter(item, 12));
        const double down = scatter(item, 13) + canvas.clock * fall.velocity.y * nearness / canvas.span.y;
        const Vec2 at{canvas.across(item, 0.6 * nearness, fall.velocity.x * nearness, 0.3) + 0.14 * sway,
                      engine::fraction(down) * canvas.span.y};
        fall.motif(canvas.pen.at(at, 0.12 * sway + scatter(item, 14)).scaled(fall.size * nearness), canvas.land);
    }
}

void draw_gust(const SceneryCanvas& canvas, Motif motif, double part) {
    for (int item = 0; item < 60; ++item) {
        const double gone = ramp_between(0, scatter(item, 0, 0.45, 0.65), part - 0.35 * scatter(item, 1));
        const double lane = scatter(item, 2, 0.35, 1) * canvas.span.y;
        const Vec2 at{engine::mix(canvas.span.x + 0.3, -0.3, gone), lane - gone + 0.5 * wave(gone + scatter(item, 3))};
        motif(canvas.pen.at(at, 3 * gone + scatter(item, 4)).scaled(scatter(item, 5, 0.05, 0.12)), canvas.land);
    }
}

} // namespace hopstone
