#pragma once

#include "engine/draw/draw_list.hpp"
#include "engine/gl/glyph_atlas.hpp"
#include "engine/gl/image.hpp"
#include "engine/gl/program.hpp"

namespace engine {

/// Draws a draw list into the current context: one call for the backdrop and one for all the rest.
class Renderer {
public:
    /// The folder holds shaders/ and fonts/.
    explicit Renderer(const std::string& assets);

    /// Calls paint(list) to fill the list for a frame of this size.
    template <typename Paint> void build(Vec2 pixels, Paint paint) {
        for (int attempt = 0; attempt < 2; ++attempt) {
            list_.begin(pixels);
            paint(list_);
            if (!atlas_.clear_if_full()) {
                break;
            }
        }
    }

    [[nodiscard]] Glyphs& glyphs() { return atlas_; }

    /// Draws what was built, and returns the number of draw calls.
    int draw();

    /// What has been drawn since the last swap.
    [[nodiscard]] Image capture() const;

private:
    void draw_backdrop();
    void draw_shapes();
    void draw_triangles(std::size_t vertices);

    Program backdrop_program_;
    Program shape_program_;
    GlyphAtlas atlas_;
    GlObject vertex_array_{GlObject::Kind::vertex_array};
    GlObject empty_array_{GlObject::Kind::vertex_array};
    GlObject vertex_buffer_{GlObject::Kind::buffer};
    GlObject skyline_texture_{GlObject::Kind::texture};
    std::vector<float> skylines_;
    DrawList list_;
    int draw_calls_ = 0;
};

} // namespace engine
