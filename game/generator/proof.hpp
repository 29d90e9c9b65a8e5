#pragma once

#include "game/course/stretch.hpp"

namespace hopstone {

struct Demand {
    Millis window = 0;
    /// Where something moves: how long a press must go on having such a window, and how often
    /// everything repeats.
    Millis opening = 0;
    Millis cycle = 0;
};

/// Whether `stretch` meets the demand from every part of the platform before it, edges included.
/// Places, holds and moments are flown on a lattice, against hazards made larger than life to cover
/// what lies between its points.
bool prove(const Piece& from, const Stretch& stretch, const Demand& demand, Tuning tuning);

} // namespace hopstone
