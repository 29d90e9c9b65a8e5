#pragma once

#include "engine/draw/backdrop_tiles.hpp"
#include "engine/draw/draw_list.hpp"
#include "engine/draw/sorted_shapes.hpp"
#include "engine/gl/driver.hpp"
#include "engine/gl/gl_object.hpp"
#include "engine/gl/glyph_atlas.hpp"
#include "engine/gl/image.hpp"
#include "engine/gl/quad_buffer.hpp"

#include <functional>
#include <optional>

namespace engine {

/// Draws a draw list into the current context: two calls for the backdrop, and two for all the rest.
class Renderer {
public:
    /// The folder holds shaders/ and fonts/.
    explicit Renderer(const std::string& assets);

    /// Calls paint(list) to fill the list for a frame of this size.
    template <typename Paint> void build(Vec2 pixels, const Paint& paint) {
        for (int attempt = 0; attempt < 2; ++attempt) {
            list_.begin(pixels);
            paint(list_);
            if (!atlas_.is_full()) {
                break;
            }
            atlas_.clear();
        }
    }

    [[nodiscard]] GlyphAtlas& glyphs() { return atlas_; }

    [[nodiscard]] const Driver& driver() const { return driver_; }

    /// A driver may finish a shader only at its first draw. This lets it do so while the caller gets on with other
    /// work.
    void prepare_shaders();

    /// Draws what was built, and returns the number of draw calls.
    int draw();

    /// What has been drawn since the last swap.
    [[nodiscard]] Image capture() const;
    /// Builds and draws a picture away from the window. Empty if the driver cannot, as when its context is lost.
    [[nodiscard]] Image draw_aside(Vec2 pixels, const std::function<void(DrawList&)>& paint);

private:
    void draw_backdrop();
    void load_backdrop();
    void set_edge_uniforms();
    void draw_shapes();
    void draw_quads(const QuadBuffer& buffer, std::size_t first, std::size_t end);

    Driver driver_;
    std::string assets_;
    Program smooth_program_;
    Program edges_program_;
    Program shape_program_;
    Program text_program_;
    /// Made when an emoji is first shown.
    std::optional<Program> colour_text_program_;
    GlyphAtlas atlas_;
    GlObject skyline_texture_{GlObject::Kind::texture};
    QuadBuffer tile_buffer_;
    QuadBuffer shape_buffer_;
    BackdropTiles tiles_;
    /// The one that the graphics card has. It lasts for as long as the camera is still.
    std::optional<Backdrop> loaded_backdrop_;
    SortedShapes shapes_;
    DrawList list_;
    int draw_calls_ = 0;
};

} // namespace engine
