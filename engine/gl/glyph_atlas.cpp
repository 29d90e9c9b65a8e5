#include "engine/gl/glyph_atlas.hpp"

#include <epoxy/gl.h>

namespace engine {
namespace {

std::uint64_t glyph_key(char32_t character, Weight weight, int pixel_size) {
    return (static_cast<std::uint64_t>(pixel_size) << 33U) | (static_cast<std::uint64_t>(weight) << 32U) | character;
}

} // namespace

GlyphAtlas::GlyphAtlas(const std::string& font_folder) : fonts_(font_folder) {
    bind();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void GlyphAtlas::bind() const {
    glBindTexture(GL_TEXTURE_2D, texture_.name());
}

double GlyphAtlas::advance(char32_t character, Weight weight) {
    const auto [entry, added] = advances_.try_emplace(glyph_key(character, weight, 0));
    if (added) {
        entry->second = fonts_.advance(character, weight);
    }
    return entry->second;
}

Glyph GlyphAtlas::picture(char32_t character, Weight weight, int pixel_size) {
    const auto [entry, added] = glyphs_.try_emplace(glyph_key(character, weight, pixel_size));
    if (added) {
        entry->second = pack(fonts_.draw(character, weight, pixel_size));
    }
    return entry->second;
}

Glyph GlyphAtlas::pack(const Fonts::Picture& picture) {
    // A clear border, so that filtering takes nothing from a neighbour.
    const Vec2 size = picture.box.size() + 2.0;
    const int width = static_cast<int>(size.x);
    const int height = static_cast<int>(size.y);
    if (shelf_x_ + width > side) {
        shelf_y_ += shelf_height_;
        shelf_x_ = shelf_height_ = 0;
    }
    full_ = full_ || shelf_y_ + height > side;
    if (full_ || picture.coverage.empty() || width > side) {
        return {};
    }
    std::vector<std::uint8_t> bordered(static_cast<std::size_t>(size.x * size.y));
    for (std::ptrdiff_t row = 0; row < height - 2; ++row) {
        std::copy_n(picture.coverage.begin() + row * (width - 2), width - 2, bordered.begin() + (row + 1) * width + 1);
    }
    bind();
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf_x_, shelf_y_, width, height, GL_RED, GL_UNSIGNED_BYTE, bordered.data());

    const Glyph glyph{picture.box.grown(0.5), Bounds::from_corner({shelf_x_, shelf_y_}, size).grown(-0.5)};
    shelf_x_ += width;
    shelf_height_ = std::max(shelf_height_, height);
    return glyph;
}

bool GlyphAtlas::clear_if_full() {
    if (!full_) {
        return false;
    }
    glyphs_.clear();
    shelf_x_ = shelf_y_ = shelf_height_ = 0;
    full_ = false;
    return true;
}

} // namespace engine
