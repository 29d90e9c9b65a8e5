#pragma once

#include "game/sim/outfits/outfits.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

// Small pictures for the page, where y is down.

/// `medal` is 0 for bronze. Each has a mark of its own, and one that is not earned is a broken ring.
void draw_medal(const Pen& page, Vec2 centre, double radius, int medal, bool earned);

void draw_portrait(const Pen& page, Vec2 centre, double radius, BallId ball, Seconds clock = 1);
void draw_outfit(const Pen& page, Vec2 centre, double radius, const Outfit& outfit, Seconds clock = 1);

} // namespace hopstone
