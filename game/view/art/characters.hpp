#pragma once

#include "game/sim/outfits/outfits.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// How one of the balls looks. Its parts are drawn on a ball of radius 1 that faces right.
struct Character {
    using Part = void (*)(const Pen& pen, const Colour& colour, Seconds clock);

    Colour colour;
    /// Behind the body, over it, and over the eyes, about the middle of the face. Any may be null.
    Part back = nullptr;
    Part front = nullptr;
    Part face = nullptr;
    Vec2 eye_scale{1, 1};
    bool has_mouth = true;
};

const Character& character_of(BallId ball);

} // namespace hopstone
