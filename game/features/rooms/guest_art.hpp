#pragma once

#include "game/sim/rooms/guest.hpp"
#include "game/ui/frames.hpp"
#include "game/view/art/ball_art.hpp"

namespace hopstone {

/// Guests wear their own balls, and most wear the first, so each has a colour too.
Colour guest_colour(const Guest& guest);
BallLook guest_look(const Guest& guest, Vec2 position, Seconds clock);
Widget guest_portrait(const Guest& guest, double radius);

/// A square that a phone's camera reads as this text.
Widget qr_code(const std::string& text, double side);

} // namespace hopstone
