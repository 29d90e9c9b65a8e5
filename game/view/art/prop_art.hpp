#pragma once

#include "game/view/art/style/looks.hpp"

// What stands on platforms. Each is drawn in metres, up from the pen's origin, behind the ball.
// None has a level top, which could be taken for a platform.
namespace hopstone {

/// The bonuses come to life once they have `paid`.
void draw_lantern(const Pen& pen, Seconds clock, bool paid);
void draw_chime(const Pen& pen, Seconds clock, bool paid);
void draw_kiosk(const Pen& pen, Seconds clock, bool paid);
void draw_music_box(const Pen& pen, Seconds clock, bool paid);

void draw_gate(const Pen& pen, double width, Seconds clock);
void draw_flag(const Pen& pen, Seconds clock, const Colour& pole, const Colour& cloth);
/// Marks the furthest that the player has come.
void draw_best_flag(const Pen& pen, Seconds clock, const Colour& pole);

} // namespace hopstone
