#pragma once

#include "engine/draw/camera.hpp"
#include "game/art/looks.hpp"

namespace hopstone {

/// The sky, the sun, the ridges and the life of a land, as a camera sees them.
void draw_scenery(DrawList& list, const engine::Camera& camera, const Land& given, Seconds clock, const Looks& looks);

/// How far down the window the ground that is played on usually lies, from 0 to 1.
inline constexpr double ground_line = 0.7;

} // namespace hopstone
