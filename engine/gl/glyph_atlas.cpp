#include "engine/gl/glyph_atlas.hpp"

#include "engine/gl/opengl.hpp"

namespace engine {
namespace {

/// Its coverage, and then any colours, side by side and each with a border.
std::vector<std::uint8_t> planes_of(const GlyphPicture& picture) {
    const auto columns = static_cast<std::size_t>(picture.box.size().x);
    const std::size_t planes = picture.colours.empty() ? 1 : 4;
    const std::size_t pitch = columns + 2;
    std::vector<std::uint8_t> bytes(planes * pitch * (picture.coverage.size() / columns + 2));
    for (std::size_t pixel = 0; pixel < picture.coverage.size(); ++pixel) {
        const std::size_t first = (pixel / columns + 1) * planes * pitch + pixel % columns + 1;
        bytes[first] = picture.coverage[pixel];
        for (std::size_t plane = 1; plane < planes; ++plane) {
            bytes[first + plane * pitch] = picture.colours[3 * pixel + plane - 1];
        }
    }
    return bytes;
}

} // namespace

GlyphAtlas::GlyphAtlas(const std::string& font_folder)
    : fonts_(font_folder), cache_([this](char32_t character, Weight weight, int pixel_size) {
          return pack(fonts_.draw(character, weight, pixel_size));
      }) {
    bind();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void GlyphAtlas::bind() const {
    glBindTexture(GL_TEXTURE_2D, texture_.name());
}

Glyph GlyphAtlas::pack(const GlyphPicture& picture) {
    // A clear border, so that filtering takes nothing from a neighbour.
    const Vec2 size = picture.box.size() + 2.0;
    const int planes = picture.colours.empty() ? 1 : 4;
    const int width = static_cast<int>(size.x) * planes;
    const int height = static_cast<int>(size.y);
    if (shelf_x_ + width > side) {
        shelf_y_ += shelf_height_;
        shelf_x_ = shelf_height_ = 0;
    }
    full_ = full_ || shelf_y_ + height > side;
    if (full_ || picture.coverage.empty() || width > side) {
        return {};
    }
    const std::vector<std::uint8_t> bordered = planes_of(picture);
    has_colours_ = has_colours_ || planes > 1;
    bind();
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf_x_, shelf_y_, width, height, GL_RED, GL_UNSIGNED_BYTE, bordered.data());

    const Glyph glyph{picture.box.grown(0.5), Bounds::from_corner({shelf_x_, shelf_y_}, size).grown(-0.5),
                      planes > 1 ? size.x : 0};
    shelf_x_ += width;
    shelf_height_ = std::max(shelf_height_, height);
    return glyph;
}

void GlyphAtlas::clear() {
    cache_.clear();
    shelf_x_ = shelf_y_ = shelf_height_ = 0;
    full_ = false;
}

} // namespace engine
