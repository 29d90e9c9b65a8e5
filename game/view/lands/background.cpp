#include "game/view/lands/land_art.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// However tall the window, the scenery fills it as if it were no more than this many metres high.
constexpr double tallest_scenery = 13;

/// Calls visit(art, share) for each land that has a part in a blend.
template <typename Visit> void each_share(const Land& land, Visit visit) {
    for (std::size_t id = 0; id < land.shares.size(); ++id) {
        if (land.shares.at(id) > 0.002) {
            visit(art_of(static_cast<LandId>(id)), land.shares.at(id));
        }
    }
}

/// `ground` is in pixels.
void shape_ridge(engine::Backdrop& backdrop, std::size_t number, const SceneryCanvas& canvas, double ground) {
    const double metre = canvas.pen.zoom();
    const double spacing = backdrop.spacing() / metre;
    const double left = canvas.travelled * ridge_parallax.at(number) - canvas.span.x / 2;
    const double first = std::floor(left / spacing) * spacing;

    engine::Backdrop::Ridge& ridge = backdrop.ridges.at(number);
    ridge.colour = canvas.land.ridges.at(number);
    ridge.shift = (left - first) * metre;
    ridge.level = ground;
    ridge.depth = 0;
    ridge.skyline.fill(static_cast<float>(ground));
    each_share(canvas.land, [&](const LandArt& art, double share) {
        ridge.level -= share * art.tones.at(number).height * metre;
        ridge.depth += share * art.tones.at(number).depth * metre;
        for (std::size_t sample = 0; sample < ridge.skyline.size(); ++sample) {
            const double height = art.ridge_height(number, first + static_cast<double>(sample) * spacing, canvas.clock);
            ridge.skyline[sample] -= static_cast<float>(share * height * metre);
        }
    });
}

} // namespace

SceneryCanvas scenery_canvas(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock) {
    const double metre = std::max(camera.zoom(), list.size().y / tallest_scenery);
    return {.pen = Pen(list).scaled(metre),
            .span = list.size() / metre,
            .travelled = camera.centre().x * camera.zoom() / metre,
            .lift = std::clamp(camera.centre().y - 1.6, -3.0, 3.0) * camera.zoom() / metre,
            .clock = clock,
            .land = land,
            .ridge_height = art_of(land.id).ridge_height};
}

void draw_backdrop(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock) {
    const SceneryCanvas canvas = scenery_canvas(list, camera, land, clock);
    const double metre = canvas.pen.zoom();
    engine::Backdrop& backdrop = list.backdrop;
    const double ground = backdrop.size.y * ground_line;
    backdrop.sky = land.sky;
    backdrop.horizon = ground - 0.3 * metre;
    backdrop.mist = land.mist;
    // Heights are kept from the ground, so that a setting sun touches the ridges in any window.
    backdrop.sun_at = {land.sun_at.x * backdrop.size.x,
                       ground - (ground_line - land.sun_at.y) * std::min(backdrop.size.y, 9 * metre)};
    backdrop.sun_radius = land.sun_radius * metre;
    backdrop.sun = land.sun;
    backdrop.glow_radius = land.glow_radius * metre;
    backdrop.glow = land.glow.faded(0.62);

    for (std::size_t ridge = 0; ridge < backdrop.ridges.size(); ++ridge) {
        shape_ridge(backdrop, ridge, canvas, ground + canvas.lift * metre * ridge_parallax.at(ridge));
    }
}

void draw_details(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock) {
    SceneryCanvas canvas = scenery_canvas(list, camera, land, clock);
    if (land.stars > 0) {
        draw_stars(canvas);
    }
    // A land's things fade while the ridges change under them.
    canvas.pen = canvas.pen.faded(ramp_between(0.7, 1, land.shares.at(static_cast<std::size_t>(land.id))));
    art_of(land.id).draw_details(canvas);
}

} // namespace hopstone
