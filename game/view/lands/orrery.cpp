// The Orrery: great wheels that turn in a sea of cloud, behind columns of clockwork.

#include "game/view/lands/land_art.hpp"

namespace hopstone {
namespace {

constexpr Colour crystal = engine::rgb(0x8fe9ff);

/// Banks of cloud, from about 0 to 1.
double billows(double x) {
    const auto puffs = [](double at) {
        return scatter(std::floor(at), 9, 0.6, 1) * std::sqrt(1 - engine::square(2 * engine::fraction(at) - 1));
    };
    return 0.3 * wave(x / 6.3) + 0.45 * std::max(puffs(x / 1.1), puffs(x / 1.1 + 7.5));
}

/// Observatories, each a dome and a needle on a drum, at most one to each whole number.
double observatories(double x) {
    const double item = std::floor(x);
    const double across = std::abs(engine::fraction(x) - 0.5) / scatter(item, 8, 0.16, 0.26);
    if (across >= 1 || scatter(item, 7) < 0.3) {
        return -0.3;
    }
    const double needle = 0.45 * ramp_between(0.13, 0, across);
    return scatter(item, 9, 0.3, 1) + 0.5 * std::sqrt(1 - across * across) + needle;
}

double orrery_ridge_height(std::size_t ridge, double x, Seconds clock) {
    switch (ridge) {
    case 0: return 0.35 + observatories(x / 2.3);
    case 1: return 0.1 + 0.8 * billows(1.3 * x + 11);
    case 2: return -0.75 + billows(x + clock * 0.03);
    default: return -1.75 + billows(0.8 * x + clock * 0.05 + 3);
    }
}

void draw_wheel(const RidgeSpot& spot, const Land& land, Seconds clock) {
    const double radius = scatter(spot.item, 1, 0.55, 1);
    const Vec2 hub{0, radius + 0.4};
    const Colour metal = mix(land.ridges[1], land.trim, 0.1);
    spot.pen.polygon({{-0.2, -0.12}, {0.2, -0.12}, hub + Vec2{0.04, 0}, hub - Vec2{0.04, 0}}, spot.colour);
    const Pen pen = spot.pen.at(hub, clock * (scatter(spot.item, 2) < 0.5 ? 0.015 : -0.015) / radius);
    const int teeth = static_cast<int>(radius * 18);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        pen.at({0, 0}, static_cast<double>(tooth) / teeth).box({{radius, -0.08}, {radius + 0.21, 0.08}}, metal, 0.03);
    }
    for (int spokes = 0; spokes < 3; ++spokes) {
        pen.at({0, 0}, spokes / 6.0).line({-radius, 0}, {radius, 0}, metal, 0.06);
    }
    pen.arc({0, 0}, radius, 0, 1, metal, 0.15);
    pen.disc({0, 0}, 0.15, metal);
}

void draw_stardust(const Pen& pen, const Land& /*land*/) {
    pen.glow({0, 0}, 2.6, crystal.faded(0.45));
    pen.polygon({{-0.6, 0}, {0, 1}, {0.6, 0}, {0, -1}}, crystal);
}

void draw_planets(const SceneryCanvas& canvas) {
    static constexpr std::array colours{engine::rgb(0x8fcaff), engine::rgb(0xffb59a), engine::rgb(0xb9f0c8)};
    constexpr double foreshortening = 0.3;
    const Pen plane = canvas.pen.at(canvas.sun(), -0.04);
    for (std::size_t planet = 0; planet < colours.size(); ++planet) {
        const double radius = 1.15 + 0.65 * static_cast<double>(planet);
        plane.scaled({1, foreshortening}).arc({0, 0}, radius, 0, 1, canvas.land.trim.faded(0.4), 0.03);
        const double lap = canvas.clock * 0.06 / radius + 0.37 * radius;
        const Vec2 at{radius * wave(lap + 0.25), radius * foreshortening * wave(lap)};
        // On the far side, the sun hides it.
        const double hidden = at.y < 0 ? ramp_between(0.75, 0.5, engine::length(at)) : 0;
        const Colour colour = mix(colours.at(planet), canvas.land.sky[1], 0.25);
        plane.faded(1 - hidden).disc(at, 0.06 + 0.035 * radius, {colour, mix(colour, canvas.land.sky[0], 0.4)});
    }
}

void draw_whale(const SceneryCanvas& canvas) {
    const double swim = wave(canvas.clock * 0.12);
    const Pen pen = canvas.pen.at({canvas.across(301, 0.1, 0.16, 2), canvas.ground() - 3.2 + 0.1 * swim}, 0.008 * swim)
                        .scaled(0.62);
    const Colour hide = mix(canvas.land.sky[1], crystal, 0.11);
    const Pen tail = pen.at({-0.6, 0}, 0.025 * swim);
    tail.polygon({{0.2, -0.33}, {0.2, 0.33}, {-0.95, -0.12}}, hide);
    tail.polygon({{-0.75, -0.1}, {-1.2, -0.5}, {-1.08, -0.14}, {-1.3, 0.14}}, hide);
    pen.ellipse({0.1, 0}, {1, 0.42}, hide);
    pen.at({0.2, 0.25}, -0.08 + 0.03 * swim)
        .polygon({{0.15, 0}, {-0.15, -0.08}, {-0.55, 0.2}}, mix(hide, crystal, 0.12));
    pen.disc({0.72, 0.05}, 0.04, canvas.land.sky[0]);
    for (int spot = 0; spot < 5; ++spot) {
        pen.disc({0.5 - 0.25 * spot, scatter(spot, 0, -0.26, -0.08)}, 0.028, crystal.faded(0.7));
    }
}

void draw_meteor(const SceneryCanvas& canvas) {
    constexpr Seconds between = 3.5;
    const double item = std::floor(canvas.clock / between);
    const double flown = engine::fraction(canvas.clock / between) * 4;
    const Vec2 way{-0.9, 0.42};
    const Vec2 head = Vec2{scatter(item, 0, 0.35, 1) * canvas.span.x, canvas.ground() - scatter(item, 1, 3, 3.8)} +
                      way * (2.2 * flown);
    if (flown < 1) {
        canvas.pen.line(head, head - way * 0.6, engine::white.faded(0.6 * wave(flown / 2)), 0.02);
    }
}

void draw_heavens(const SceneryCanvas& canvas) {
    draw_planets(canvas);
    draw_whale(canvas);
    canvas.each_spot(1, 3.3, [&](const RidgeSpot& spot) {
        if (scatter(spot.item, 0) < 0.7) {
            draw_wheel(spot, canvas.land, canvas.clock);
        }
    });
    draw_meteor(canvas);
    draw_falling(canvas, {.motif = draw_stardust, .count = 12, .size = 0.04, .velocity = {0.05, -0.2}});
}

/// A unit in radius.
void draw_cog(const Pen& pen, const Colour& metal, const Colour& hollow) {
    for (int pair = 0; pair < 4; ++pair) {
        pen.at({0, 0}, pair / 8.0).box({{-1, -0.17}, {1, 0.17}}, metal, 0.06);
    }
    pen.disc({0, 0}, 0.78, metal);
    pen.disc({0, 0}, 0.52, hollow);
}

void draw_clockwork(const PillarCanvas& pillar) {
    const Land& land = pillar.land;
    const Bounds& seen = pillar.seen;
    const Colour brass = mix(land.rock, land.trim, 0.72);
    pillar.fill({seen.min + Vec2{0.08, 0}, seen.max - Vec2{0.08, 0}}, land.rock);
    for (const double x : {0.075 - pillar.half_width, pillar.half_width - 0.075}) {
        pillar.fill({{x - 0.035, seen.min.y}, {x + 0.035, seen.max.y}}, brass);
    }
    pillar.each_row(-1.45, 1.9, [&](double top, int) {
        pillar.fill({{seen.min.x, top - 0.1}, {seen.max.x, top}}, brass, 0.05);
    });
    pillar.each_bay(1.7, [&](const Bounds& bay, double item) {
        const double radius = std::min(0.3 * bay.size().x, 0.38);
        pillar.each_row(-0.88, 1.9, [&](double y, int row) {
            const Pen hub =
                pillar.pen.at({bay.centre().x, y}).scaled(radius).faded((y - radius - seen.min.y + 0.8) / 0.1);
            const engine::Turns turned = pillar.clock * (row % 2 == 0 ? 0.04 : -0.04) + scatter(item, 0);
            draw_cog(hub.at({0, 0}, turned), pillar.toned(brass, y), pillar.toned(land.rock, y));
            draw_stardust(hub.scaled(0.42), land);
        });
    });
}

} // namespace

LandArt orrery_art() {
    return {.ridge_height = orrery_ridge_height,
            .tones = {{{1.6, 3.4}, {0.5, 2.6}, {-0.3, 3}, {-1.2, 4}}},
            .draw_details = draw_heavens,
            .draw_pillar = draw_clockwork,
            .motif = draw_stardust};
}

} // namespace hopstone
