#pragma once

#include "engine/draw/camera.hpp"
#include "game/view/lands/scenery_canvas.hpp"

namespace hopstone {

/// The window, as a field for a land's scenery.
SceneryCanvas scenery_canvas(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock);

/// The sky, the sun and the ridges, as a camera sees them.
void draw_backdrop(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock);

/// What stands on the backdrop, and what flies or falls before it.
void draw_details(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock);

} // namespace hopstone
