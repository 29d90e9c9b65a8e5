#pragma once

#include "engine/draw/camera.hpp"
#include "game/art/looks.hpp"

namespace hopstone {

/// Stars, clouds, birds, snow, blown sand and fireflies, each a function of the clock alone.
void draw_wildlife(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock);

} // namespace hopstone
