#pragma once

// The Adventure's signs. Each is drawn about the pen's origin with a radius of 1, and with y up.

#include "game/sim/rules/charm.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// The charm's emblem, on a disc of its family's colour.
void draw_charm(const Pen& pen, Charm charm);

void draw_heart(const Pen& pen, const Colour& colour);

/// It stands on the origin.
void draw_tent(const Pen& pen);

} // namespace hopstone
