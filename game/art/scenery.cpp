#include "game/art/scenery.hpp"

#include "game/art/wildlife.hpp"

namespace hopstone {
namespace {

using engine::Backdrop;
using engine::mix;

/// In metres as they look at the platforms' distance, with heights above the ground line.
struct RidgeShape {
    double parallax;
    double level;
    double height;
    double wavelength;
    double opacity;
};
constexpr std::array ridge_shapes{
    RidgeShape{.parallax = 0.08, .level = 0.95, .height = 0.85, .wavelength = 8.5, .opacity = 0.62},
    RidgeShape{.parallax = 0.18, .level = 0.1, .height = 0.62, .wavelength = 7.1, .opacity = 0.8},
    RidgeShape{.parallax = 0.34, .level = -0.85, .height = 0.45, .wavelength = 6.3, .opacity = 0.9},
};

/// Folding a wave at its zeros turns hills into peaks.
double hills(double x, double peaks) {
    const auto swell = [&](double turns) {
        const double fold = 1 - 4 * std::abs(engine::fraction(turns + 0.25) - 0.5);
        return mix(wave(turns), fold * 1.2, peaks);
    };
    return 0.58 * swell(x) + 0.32 * swell(x * 2.17 + 0.3) + mix(0.08, 0.16, peaks) * swell(x * 4.73 + 0.7);
}

/// Round humps that meet in creases, one to each whole number, and from `least` to 1 high.
double humps(double x, double least) {
    return mix(least, 1.0, scatter(std::floor(x), 9)) * wave(engine::fraction(x) / 2);
}

/// From about −1 to 1, but for domes, which tower.
double relief(double x, const Land& land) {
    double height = hills(x, land.peaks);
    if (land.domes > 0) {
        height = mix(height, 3.2 * humps(x * 3.1, 0.35) - 1.2, land.domes);
    }
    if (land.billows > 0) {
        height =
            mix(height, 0.5 * wave(x * 1.3) + 0.5 * std::sqrt(std::max(humps(x * 8, 0.4), 0.0)) - 0.9, land.billows);
    }
    return height;
}

void shape_ridges(Backdrop& backdrop, const engine::Camera& camera, const Land& land, double ground) {
    for (std::size_t i = 0; i < ridge_shapes.size(); ++i) {
        const RidgeShape& shape = ridge_shapes.at(i);
        Backdrop::Ridge& ridge = backdrop.ridges.at(i);
        const double lift = std::clamp(camera.centre().y - 1.6, -3.0, 3.0) * shape.parallax;
        const double level = ground - (shape.level - lift) * camera.zoom();
        const double height = shape.height * mix(1.0, 1.3, land.peaks) * camera.zoom();
        ridge.colour = land.ridges.at(i).faded(shape.opacity);
        ridge.level = level - height * 0.5;
        ridge.depth = std::max(2.1 * camera.zoom(), i == 2 ? (backdrop.size.y - ridge.level) * 1.05 : 0);
        for (std::size_t sample = 0; sample < Backdrop::samples; ++sample) {
            const double across = (static_cast<double>(sample) / (Backdrop::samples - 1) - 0.5) * camera.span().x;
            const double x =
                (across + camera.centre().x * shape.parallax) / shape.wavelength + 0.37 * static_cast<double>(i) + 0.9;
            ridge.skyline.at(sample) = static_cast<float>(level - height * relief(x, land));
        }
    }
}

void draw_plant(const Pen& pen, const Land& land, const Colour& colour, double variety) {
    if (land.amount(Life::sand) > variety) {
        pen.line({0, 0.1}, {0, -0.75}, colour, 0.2);
        pen.lines({{0, -0.25}, {0.26, -0.3}, {0.26, -0.58}}, colour, 0.14);
        pen.lines({{0, -0.15}, {-0.24, -0.2}, {-0.24, -0.42}}, colour, 0.14);
    } else if (land.amount(Life::birds) > variety) {
        pen.line({0, 0.1}, {0, -0.4}, colour, 0.08);
        pen.ellipse({0, -0.62}, {0.3, 0.36}, colour);
    } else {
        pen.polygon({{-0.34, 0.1}, {0, -0.7}, {0.34, 0.1}}, colour);
        pen.polygon({{-0.25, -0.3}, {0, -1.1}, {0.25, -0.3}}, colour);
    }
}

/// Copses along the nearest skyline, in its own colour.
void draw_plants(DrawList& list, const engine::Camera& camera, const Land& land) {
    constexpr double spacing = 0.3;
    const double left = camera.centre().x * ridge_shapes[2].parallax - camera.span().x / 2;
    for (int slot = -1; slot * spacing < camera.span().x + 1; ++slot) {
        const double item = std::floor(left / spacing) + slot;
        // Nothing grows on clouds.
        if (scatter(std::floor(item / 4), 0) > 0.36 || scatter(item, 1) >= 0.75 * (1 - 1.2 * land.billows)) {
            continue;
        }
        const double x = ((item + 0.5 * scatter(item, 2)) * spacing - left) * camera.zoom();
        const Vec2 foot{x, list.backdrop.skyline_at(2, x)};
        const Pen pen = Pen(list).at(foot).scaled(camera.zoom() * mix(0.2, 0.38, scatter(item, 3)));
        draw_plant(pen, land, list.backdrop.colour_at(foot + Vec2{0, 2}), 0.01 + 0.98 * scatter(item, 4));
    }
}

/// Washes the background towards one tone, so that the pieces and the text stand out from it.
Land calmed(Land land) {
    const Colour tone = land.stars > 0.2 ? engine::rgb(0x0a0e24) : engine::white;
    for (std::size_t i = 0; i < land.sky.size(); ++i) {
        land.sky.at(i) = mix(land.sky.at(i), tone, 0.78);
        land.ridges.at(i) = mix(land.ridges.at(i), tone, 0.78);
    }
    for (Colour* colour : {&land.mist, &land.sun, &land.glow}) {
        *colour = mix(*colour, tone, 0.78);
    }
    return land;
}

} // namespace

void draw_scenery(DrawList& list, const engine::Camera& camera, const Land& given, Seconds clock, const Looks& looks) {
    const Land land = looks.high_contrast ? calmed(given) : given;
    Backdrop& backdrop = list.backdrop;
    const double ground = backdrop.size.y * ground_line;
    backdrop.sky = land.sky;
    backdrop.horizon = ground - 0.3 * camera.zoom();
    backdrop.mist = land.mist;
    // Heights are kept from the ground, so that a setting sun touches the ridges in any window.
    backdrop.sun_at = {land.sun_at.x * backdrop.size.x,
                       ground - (ground_line - land.sun_at.y) * std::min(backdrop.size.y, 14 * camera.zoom())};
    backdrop.sun_radius = mix(0.56, 0.8, land.amount(Life::sand)) * camera.zoom();
    backdrop.sun = land.sun;
    backdrop.glow_radius = mix(2.6, 4.6, land.amount(Life::sand)) * camera.zoom();
    backdrop.glow = land.glow.faded(0.62);
    shape_ridges(backdrop, camera, land, ground);
    if (!looks.high_contrast) {
        draw_wildlife(list, camera, land, looks.reduced_motion ? 0 : clock);
        draw_plants(list, camera, land);
    }
}

} // namespace hopstone
