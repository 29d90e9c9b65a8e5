#pragma once

#include "engine/draw/glyph_cache.hpp"
#include "engine/fonts/fonts.hpp"
#include "engine/gl/gl_object.hpp"

namespace engine {

/// Glyphs drawn on demand at the very size that they are shown, and packed into one texture.
class GlyphAtlas final : public Glyphs {
public:
    static constexpr int side = 2048;

    explicit GlyphAtlas(const std::string& font_folder);

    std::string_view arranged(std::string_view line) override { return fonts_.arranged(line); }
    double advance(char32_t character, Weight weight) override { return fonts_.advance(character, weight); }
    Glyph picture(char32_t character, Weight weight, int pixel_size) override {
        return cache_.picture(character, weight, pixel_size);
    }

    [[nodiscard]] GlyphCache& cache() { return cache_; }

    /// Whether a glyph has found no room. The atlas must then be cleared, and the frame built again.
    [[nodiscard]] bool is_full() const { return full_; }
    void clear();
    /// Has every glyph measured and drawn afresh, since a font has arrived.
    void forget() {
        fonts_.forget_advances();
        clear();
    }

    void bind() const;
    /// Whether any glyph so far has had colours of its own.
    [[nodiscard]] bool has_colours() const { return has_colours_; }

private:
    Glyph pack(const GlyphPicture& picture);

    Fonts fonts_;
    GlObject texture_{GlObject::Kind::texture};
    GlyphCache cache_;
    int shelf_x_ = 0;
    int shelf_y_ = 0;
    int shelf_height_ = 0;
    bool full_ = false;
    bool has_colours_ = false;
};

} // namespace engine
