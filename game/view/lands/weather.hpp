#pragma once

#include "game/view/lands/vista.hpp"

namespace hopstone {

// What more than one land has in its sky.

void draw_stars(const Vista& vista);
void draw_clouds(const Vista& vista);
/// A bird as two bent strokes, a unit from tip to tip, with y down. `flap` runs from −1 to 1.
void draw_wings(const Pen& pen, const Colour& colour, double flap);

/// Draws a petal, a leaf or a flake, about a unit in radius.
using Mote = void (*)(const Pen& pen, const Land& land);

struct Fall {
    Mote mote;
    /// In a usual window.
    double count;
    double size;
    /// Of the nearest, in metres a second, with y down.
    Vec2 velocity;
};

/// Motes that drift down through the whole window, turning as they go.
void draw_fall(const Vista& vista, const Fall& fall);
/// Motes that are blown across the window once, as `part` goes from 0 to 1.
void draw_gust(const Vista& vista, Mote mote, double part);

} // namespace hopstone
