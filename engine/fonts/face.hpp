#pragma once

#include "engine/fonts/glyph_picture.hpp"
#include "engine/fonts/system_fonts.hpp"

#include <memory>
#include <tuple>

namespace engine {

/// Text in one script and one direction, whose letters take their shapes from their neighbours.
struct Run {
    std::string text;
    /// As ISO 15924 names it, such as "Arab".
    std::string script;
    bool right_to_left = false;

    bool operator<(const Run& other) const {
        return std::tie(text, script, right_to_left) < std::tie(other.text, other.script, other.right_to_left);
    }
};

/// One font. Widths are parts of its size.
class Face {
public:
    /// A font that can't be opened has no characters.
    explicit Face(FontFile file);
    ~Face();

    [[nodiscard]] const FontFile& file() const { return file_; }
    [[nodiscard]] bool has(char32_t character) const;

    [[nodiscard]] double width(char32_t character);
    [[nodiscard]] double width(const Run& run);
    [[nodiscard]] GlyphPicture draw(char32_t character, int pixel_size);
    [[nodiscard]] GlyphPicture draw(const Run& run, int pixel_size);

private:
    struct Font;

    FontFile file_;
    std::unique_ptr<Font> font_;
};

} // namespace engine
