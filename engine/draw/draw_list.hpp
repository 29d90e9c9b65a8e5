#pragma once

#include "engine/draw/backdrop.hpp"
#include "engine/draw/glyphs.hpp"

#include <vector>

namespace engine {

/// Every shape is a rounded box in coordinates of its own, which the triangles may stretch or bend.
struct Vertex {
    std::array<float, 2> pixel;
    /// In the shape's coordinates, or for a glyph, in the atlas.
    std::array<float, 2> local;
    /// Half the width, half the height and the corner radius. The last is the outline's width in
    /// pixels, or if negative the depth of a soft edge. A negative width marks a glyph, whose
    /// plane_pitch comes next.
    std::array<float, 4> shape;
    std::array<std::uint8_t, 4> colour;

    [[nodiscard]] bool is_glyph() const { return shape[0] < 0; }
};

/// A part of the window, in pixels, that whatever is placed later in the frame should keep off.
struct Reserved {
    /// `soft` is room that is better left clear, such as the gap of a jump. `firm` is something to be seen.
    enum class Kind : std::uint8_t { soft, firm };

    Bounds area;
    Kind kind = Kind::firm;
};

/// One frame: a backdrop, then quadrilaterals of four vertices each, in the order of drawing.
struct DrawList {
    Glyphs* glyphs = nullptr;
    Backdrop backdrop;
    std::vector<Vertex> vertices;
    std::vector<Reserved> reserved{};

    [[nodiscard]] Vec2 size() const { return backdrop.size; }

    /// Keeps its memory, so that frames need not allocate.
    void begin(Vec2 pixels) {
        backdrop.size = pixels;
        vertices.clear();
        vertices.reserve(32000);
        reserved.clear();
        reserved.reserve(256);
    }
};

} // namespace engine
