#pragma once

#include "game/rules/world.hpp"

namespace hopstone {

/// The least of the world, in metres, that a window of this shape shows.
Vec2 least_view(const World& world, Vec2 pixels);

/// The resting ball's platform, and all that the next jump needs.
Bounds needed_for_jump(const World& world);

/// Where the camera stands for a ball at rest. It depends on the platform and not on where the
/// ball lies or where a mover has got to, so the picture holds still.
Vec2 frame_rest(const World& world, Vec2 span);

/// Whether it is one of the endless course's hazards, which hang where the score and hints are written.
bool hangs_overhead(const World& world, const Piece& piece);
bool hazard_ahead(const World& world);

bool shows_every_piece(const World& world, const Bounds& view);

/// The nearest centre to `centre` whose view holds `wanted`, or as much of it as it can.
Vec2 including(Vec2 centre, Vec2 span, const Bounds& wanted);

} // namespace hopstone
