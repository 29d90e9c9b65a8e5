#pragma once

#include "engine/core/math.hpp"
#include "engine/draw/colour.hpp"

#include <array>

namespace engine {

/// Everything that lies behind a scene, as one opaque pass: on a software renderer each layer that
/// is blended over the whole window costs milliseconds. Lengths are pixels, with y down.
struct Backdrop {
    static constexpr std::size_t samples = 322;
    static constexpr std::size_t ridge_count = 4;

    struct Ridge {
        /// Fades to the mist over `depth` below `level`. Its alpha lets what is behind show.
        Colour colour{0, 0, 0, 0};
        double level = 0;
        double depth = 1;
        /// How far left of the window its first sample lies, up to one spacing. Samples that travel
        /// with a ridge keep its corners from shimmering.
        double shift = 0;
        std::array<float, samples> skyline{};

        bool operator==(const Ridge&) const = default;
    };

    Vec2 size{1, 1};
    /// At the top, half way to the horizon, and from the horizon down.
    std::array<Colour, 3> sky{};
    double horizon = 1;
    Colour mist;
    Vec2 sun_at{0, 0};
    double sun_radius = 0;
    Colour sun;
    double glow_radius = 1;
    Colour glow{0, 0, 0, 0};
    /// Furthest first.
    std::array<Ridge, ridge_count> ridges{};

    /// From one sample of a skyline to the next.
    [[nodiscard]] double spacing() const { return size.x / (samples - 2); }
    [[nodiscard]] double skyline_at(std::size_t ridge, double x) const;
    /// A ridge's colour at a height, as the mist leaves it.
    [[nodiscard]] Colour tone_of(std::size_t ridge, double y) const;
    /// What is drawn at a point.
    [[nodiscard]] Colour colour_at(Vec2 point) const;

    bool operator==(const Backdrop&) const = default;
};

} // namespace engine
