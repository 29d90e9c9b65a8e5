#pragma once

#include "engine/draw/camera.hpp"
#include "game/view/lands/pillar_canvas.hpp"
#include "game/view/lands/scenery_canvas.hpp"
#include "game/view/lands/weather.hpp"

namespace hopstone {

/// Where a ridge has its full colour, above the ground line, and how far below that it is all mist.
struct RidgeTone {
    double height;
    double depth;
};

/// All that makes a land itself, but for its colours. Lengths are metres.
struct LandArt {
    RidgeHeight ridge_height;
    std::array<RidgeTone, engine::Backdrop::ridge_count> tones;
    /// What stands on the ridges, the weather and the wildlife.
    void (*draw_details)(const SceneryCanvas& canvas);
    /// The drawing must fill the pillar's width, or very nearly: the whole of it is solid.
    void (*draw_pillar)(const PillarCanvas& pillar);
    /// The land's petal, leaf or flake, which blows in as the ball enters and is borne on its banners.
    Motif motif;
};

LandArt dawn_art();
LandArt bamboo_art();
LandArt glacier_art();
LandArt dusk_art();
LandArt lantern_art();
LandArt orrery_art();

inline LandArt art_of(LandId land) {
    static constexpr std::array makers{dawn_art, bamboo_art, glacier_art, dusk_art, lantern_art, orrery_art};
    return makers.at(static_cast<std::size_t>(land))();
}

/// The window, as a field for a land's scenery.
SceneryCanvas scenery_canvas(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock);

/// The sky, the sun and the ridges, as a camera sees them.
void draw_backdrop(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock);

/// What stands on the backdrop, and what flies or falls before it.
void draw_details(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock);

} // namespace hopstone
