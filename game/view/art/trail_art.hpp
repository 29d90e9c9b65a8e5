#pragma once

#include "game/sim/outfits/outfits.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// One mark of a ball's wake, in metres about the pen's origin. `left` is how much of its life is to
/// come, from 1 to 0, and `number` tells it from its neighbours.
void draw_trail_mark(const Pen& pen, TrailId trail, double left, std::size_t number);

} // namespace hopstone
