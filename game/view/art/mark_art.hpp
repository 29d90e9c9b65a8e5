#pragma once

#include "game/sim/rules/piece.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

// The signs of rules 2. Each is drawn in metres, about the pen's origin.

/// A chevron over a platform's mark, and what reaching it pays.
void draw_long_shot_mark(const Pen& pen, int points, const Land& land, const Looks& looks, Seconds clock);

/// A ring that closes on the ball as the time for a quick press runs out. `left` goes from 1 to 0.
void draw_quick_ring(const Pen& pen, double left, const Colour& ink);

/// Marks a set piece's platform with pennants, and on a pillar its land's banner.
void draw_bunting(const Pen& pen, const Piece& piece, const Land& land, Seconds clock);

} // namespace hopstone
