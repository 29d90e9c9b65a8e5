#pragma once

#include "engine/core/math.hpp"

#include <cstdint>
#include <vector>

namespace engine {

/// Some text, drawn. Its box is in pixels from the pen's place on the baseline, with y down.
struct GlyphPicture {
    Bounds box;
    /// A byte for each pixel of the box, row by row.
    std::vector<std::uint8_t> coverage;
    /// Red, green and blue for each pixel. Empty if it takes the colour of the text.
    std::vector<std::uint8_t> colours{};

    /// Spreads its ink by so many pixels on each side.
    void embolden(double reach);
    /// For a font that has its pictures at one size only.
    [[nodiscard]] GlyphPicture scaled(double factor) const;
};

} // namespace engine
