#pragma once

#include "engine/draw/camera.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// All that lies behind the pieces, as the player wishes to see it.
void draw_scenery(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock, const Looks& looks);

/// The sky and the ridges alone, with nothing that moves before them.
void draw_bare_scenery(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock,
                       const Looks& looks);

} // namespace hopstone
