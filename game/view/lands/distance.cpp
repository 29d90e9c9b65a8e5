#include "game/view/lands/distance.hpp"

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
void shape_ridge(engine::Backdrop& backdrop, std::size_t number, const Vista& vista, double ground) {
    const double metre = vista.pen.zoom();
    const double spacing = backdrop.spacing() / metre;
    const double left = vista.travelled * ridge_parallax.at(number) - vista.span.x / 2;
    const double first = std::floor(left / spacing) * spacing;

    engine::Backdrop::Ridge& ridge = backdrop.ridges.at(number);
    ridge.colour = vista.land.ridges.at(number);
    ridge.shift = (left - first) * metre;
    ridge.level = ground;
    ridge.depth = 0;
    ridge.skyline.fill(static_cast<float>(ground));
    each_share(vista.land, [&](const LandArt& art, double share) {
        ridge.level -= share * art.tones.at(number).height * metre;
        ridge.depth += share * art.tones.at(number).depth * metre;
        for (std::size_t sample = 0; sample < ridge.skyline.size(); ++sample) {
            const double height = art.relief(number, first + static_cast<double>(sample) * spacing, vista.clock);
            ridge.skyline[sample] -= static_cast<float>(share * height * metre);
        }
    });
}

} // namespace

Vista vista_of(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock) {
    const double metre = std::max(camera.zoom(), list.size().y / tallest_scenery);
    return {.pen = Pen(list).scaled(metre),
            .span = list.size() / metre,
            .travelled = camera.centre().x * camera.zoom() / metre,
            .lift = std::clamp(camera.centre().y - 1.6, -3.0, 3.0) * camera.zoom() / metre,
            .clock = clock,
            .land = land,
            .relief = art_of(land.id).relief};
}

void draw_backdrop(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock) {
    const Vista vista = vista_of(list, camera, land, clock);
    const double metre = vista.pen.zoom();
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
        shape_ridge(backdrop, ridge, vista, ground + vista.lift * metre * ridge_parallax.at(ridge));
    }
}

void draw_distance(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock) {
    Vista vista = vista_of(list, camera, land, clock);
    if (land.stars > 0) {
        draw_stars(vista);
    }
    // A land's things fade while the ridges change under them.
    vista.pen = vista.pen.faded(ramp_between(0.7, 1, land.shares.at(static_cast<std::size_t>(land.id))));
    art_of(land.id).draw_distance(vista);
}

} // namespace hopstone
