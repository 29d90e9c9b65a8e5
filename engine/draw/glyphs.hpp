#pragma once

#include "engine/core/math.hpp"

#include <cstdint>
#include <string_view>

namespace engine {

enum class Weight : std::uint8_t { regular, bold };

/// In pixels, with y down.
struct Glyph {
    /// From the pen's place on the baseline.
    Bounds box;
    Bounds in_atlas;
    /// If it has colours of its own, its red, green and blue follow in the atlas, each so far to the right.
    double plane_pitch = 0;
};

/// Where text gets its pictures from.
class Glyphs {
public:
    virtual ~Glyphs() = default;
    /// The line as characters to be set one by one from the left, some of which may stand for whole
    /// shaped words. It lasts until the next call.
    virtual std::string_view arranged(std::string_view line) { return line; }
    /// As a part of the font's size.
    virtual double advance(char32_t character, Weight weight) = 0;
    virtual Glyph picture(char32_t character, Weight weight, int pixel_size) = 0;
};

} // namespace engine
