#pragma once

#include "engine/draw/lettering.hpp"
#include "game/sim/outfits/outfits.hpp"
#include "game/view/art/style/words.hpp"
#include "game/view/lands/land.hpp"

namespace hopstone {

using engine::Align;

using engine::Weight;

/// What the shell knows of the screen that the window is on. Lengths are in pixels.
struct Surface {
    /// Pixels to a point, which is the window's own unit and a page's CSS pixel.
    double density = 1;
    /// What a notch or a keyboard covers: at the left and the top, and at the right and the foot.
    Vec2 covered_before{0, 0};
    Vec2 covered_after{0, 0};
    bool has_touch = false;
};

/// What all drawing shares: the assets, the screen, and the player's wishes.
struct Looks {
    Lands lands;
    Words words;
    Surface surface{};
    double interface_scale = 1;
    bool reduced_motion = false;
    bool high_contrast = false;
    BallId ball = BallId::pip;
    TrailId trail = TrailId::dots;
};

/// The colours that are the same in every land.
namespace palette {
inline constexpr Colour ball = engine::rgb(0xff5d52);
inline constexpr Colour eye = engine::rgb(0x2a1430);
inline constexpr Colour amber = engine::rgb(0xf5a31a);
inline constexpr Colour gold = engine::rgb(0xffd166);
inline constexpr Colour cream = engine::rgb(0xfff6e6);
inline constexpr Colour lilac = engine::rgb(0xd3c9ee);
inline constexpr Colour plum = engine::rgb(0x281e40);
inline constexpr Colour red = engine::rgb(0xd23831);
inline constexpr Colour mint = engine::rgb(0x4fdca4);
} // namespace palette

} // namespace hopstone
