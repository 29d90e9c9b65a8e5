#pragma once

#include "engine/core/random.hpp"
#include "game/sim/course/stretch.hpp"
#include "game/sim/generator/recipe.hpp"

namespace hopstone {

/// What a stretch is to be built for.
struct StretchSpec {
    Recipe recipe;
    int number = 0;
    /// The window to aim for, in milliseconds.
    double window = 0;
    /// Everything that moves repeats in this time.
    Seconds cycle = 0;
};

Stretch starting_stretch();

/// Proposes a stretch to follow `before`, by rules of thumb. Only the proof says whether it is fair.
Stretch lay_out(const Stretch& before, const StretchSpec& spec, const Tuning& tuning, engine::Random& random);

} // namespace hopstone
