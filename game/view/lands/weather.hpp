#pragma once

#include "game/view/lands/scenery_canvas.hpp"

namespace hopstone {

// What more than one land has in its sky.

void draw_stars(const SceneryCanvas& canvas);
void draw_clouds(const SceneryCanvas& canvas);
/// A bird as two bent strokes, a unit from tip to tip, with y down. `flap` runs from −1 to 1.
void draw_wings(const Pen& pen, const Colour& colour, double flap);

/// Draws a petal, a leaf or a flake, about a unit in radius.
using Motif = void (*)(const Pen& pen, const Land& land);

struct FallingParticles {
    Motif motif;
    /// How many there are in a window of the usual size.
    double count;
    double size;
    /// The velocity of the nearest, in metres a second, with y down.
    Vec2 velocity;
};

/// Particles that drift down through the whole window, turning as they go.
void draw_falling(const SceneryCanvas& canvas, const FallingParticles& fall);
/// Particles that are blown across the window once, as `part` goes from 0 to 1.
void draw_gust(const SceneryCanvas& canvas, Motif motif, double part);

} // namespace hopstone
