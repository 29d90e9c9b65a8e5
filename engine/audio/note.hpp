#pragma once

#include "engine/core/units.hpp"

#include <cstdint>

namespace engine {

enum class Timbre : std::uint8_t {
    sine,
    /// A sine with a little of its second and third harmonics.
    reed,
    /// Frequency modulation that mellows as it dies away.
    bell,
    /// Noise in a band about the pitch.
    noise,
    /// A string: bright as it is struck, then round.
    pluck,
    /// A wooden bar, with a knock two octaves up.
    wood,
    /// Nearly pure, with a vibrato that grows.
    flute,
};

enum class Bus : std::uint8_t { effects, music };

/// One sound: it waits, swells, holds, then dies away to nothing.
struct Note {
    Timbre timbre = Timbre::sine;
    /// In hertz. It is multiplied by `bend` over `glide`.
    double pitch = 440;
    double gain = 0.2;
    Seconds decay = 0.2;
    double bend = 1;
    Seconds glide = 0.1;
    Seconds delay = 0;
    Seconds attack = 0.004;
    Seconds hold = 0;
    /// How much goes to the echo.
    double echo = 0;
    /// From −1, on the left, to 1.
    double pan = 0;
    Bus bus = Bus::effects;
    /// Mixer::stop() finds the note by this; 0 for none.
    int tag = 0;
};

} // namespace engine
