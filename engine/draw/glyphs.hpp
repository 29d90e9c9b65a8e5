#pragma once

#include "engine/core/math.hpp"

#include <cstdint>

namespace engine {

enum class Weight : std::uint8_t { regular, bold };

/// In pixels, with y down.
struct Glyph {
    /// From the pen's place on the baseline.
    Bounds box;
    Bounds in_atlas;
};

/// Where text gets its pictures from.
class Glyphs {
public:
    virtual ~Glyphs() = default;
    /// As a part of the font's size.
    virtual double advance(char32_t character, Weight weight) = 0;
    virtual Glyph picture(char32_t character, Weight weight, int pixel_size) = 0;
};

} // namespace engine
