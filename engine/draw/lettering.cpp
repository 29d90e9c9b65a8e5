#include "engine/draw/lettering.hpp"

#include "engine/core/text.hpp"

#include <array>
#include <linebreak.h>
#include <mutex>

namespace engine {
namespace {

constexpr double capital_height = 0.7;
constexpr char32_t non_breaking_hyphen = 0x2011;

double advance_of(Glyphs& glyphs, char32_t character, const TextStyle& style) {
    const bool evened = style.even_digits && character >= '0' && character <= '9';
    return glyphs.advance(evened ? '0' : character, style.weight);
}

/// As a multiple of the size.
double natural_width(Glyphs& glyphs, std::string_view text, const TextStyle& style) {
    double width = 0;
    for (text = glyphs.arranged(text); !text.empty();) {
        width += advance_of(glyphs, take_character(text), style);
    }
    return width;
}

TextStyle as_drawn(const Pen& pen, TextStyle style) {
    style.size = whole_pixel_size(style.size * pen.zoom()) / pen.zoom();
    return style;
}

/// The bytes before a newline or the first character that is too wide. Spaces may hang over the
/// edge, and the first character always fits.
std::size_t fitting_length(Glyphs& glyphs, std::string_view text, const TextStyle& style) {
    double width = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t offset = text.size() - rest.size();
        const char32_t character = take_character(rest);
        if (character == '\n') {
            return offset;
        }
        width += advance_of(glyphs, character, style) * style.size;
        const bool must_fit = offset > 0 && character != ' ';
        if (must_fit && width > style.wrap_width) {
            return offset;
        }
    }
    return text.size();
}

/// The last place, at most `limit` bytes in, where Unicode lets a line end; `limit` if there is none.
std::size_t last_break(std::string_view text, std::size_t limit) {
    static std::once_flag tables_built;
    std::call_once(tables_built, init_linebreak);

    // On the stack, so that a frame does not allocate. Of a longer line, only the end is looked at.
    constexpr std::size_t most_characters = 256;
    const std::size_t fitting = count_characters(text.substr(0, limit));
    const std::size_t skipped = fitting - std::min(fitting, most_characters - 1);
    std::string_view rest = text.substr(first_characters(text, skipped).size());

    // One more than fit, since a break depends on what follows it.
    const std::size_t count = fitting - skipped + 1;
    std::array<utf32_t, most_characters> characters{};
    std::array<std::size_t, most_characters> ends{};
    for (std::size_t i = 0; i < count; ++i) {
        const char32_t character = take_character(rest);
        // Keeps "D-pad" and dates whole.
        characters.at(i) = character == '-' ? non_breaking_hyphen : character;
        // Korean has spaces between its words, and reads better if it breaks only there.
        characters.at(i) = character >= U'가' && character <= U'힣' ? U'a' : characters.at(i);
        ends.at(i) = text.size() - rest.size();
    }
    // "en" tells opening quotes from closing ones, as Chinese also needs; "zh" would split "don’t".
    std::array<char, most_characters> breaks{};
    set_linebreaks_utf32(characters.data(), count, "en", breaks.data());

    for (std::size_t kept = count - 1; kept > 0; --kept) {
        if (breaks.at(kept - 1) != LINEBREAK_NOBREAK) {
            return ends.at(kept - 1);
        }
    }
    return limit;
}

std::string_view without_last_spaces(std::string_view line) {
    while (line.ends_with(' ')) {
        line.remove_suffix(1);
    }
    return line;
}

} // namespace

double lead_of(Align align) {
    switch (align) {
    case Align::centre: return 0.5;
    case Align::right: return 1;
    case Align::left: break;
    }
    return 0;
}

double whole_pixel_size(double pixels) {
    return std::max(std::ceil(pixels - 0.001), 1.0);
}

double text_width(Glyphs& glyphs, std::string_view text, const TextStyle& style) {
    return natural_width(glyphs, text, style) * style.size;
}

double text_width(const Pen& pen, std::string_view text, const TextStyle& style) {
    return text_width(*pen.list().glyphs, text, as_drawn(pen, style));
}

void write(const Pen& pen, std::string_view text, Vec2 at, const TextStyle& style) {
    Glyphs& glyphs = *pen.list().glyphs;
    const double width = style.align == Align::left ? 0 : natural_width(glyphs, text, style);
    const double pixel_size = whole_pixel_size(style.size * pen.zoom());
    const double em = pixel_size * style.swell;

    Vec2 place = pen.to_pixels(at) + Vec2{-width * lead_of(style.align), capital_height / 2} * em;
    for (text = glyphs.arranged(text); !text.empty();) {
        const char32_t character = take_character(text);
        const double advance = advance_of(glyphs, character, style);
        Vec2 origin = place + Vec2{(advance - glyphs.advance(character, style.weight)) * em / 2, 0};
        if (style.swell == 1) {
            // On whole pixels, where the picture is sharp.
            origin = {std::round(origin.x), std::round(origin.y)};
        }
        const Glyph glyph = glyphs.picture(character, style.weight, static_cast<int>(pixel_size));
        if (glyph.box.size().x > 0) {
            pen.glyph({origin + glyph.box.min * style.swell, origin + glyph.box.max * style.swell}, glyph,
                      style.colour);
        }
        place.x += advance * em;
    }
}

std::string_view take_line(const Pen& pen, std::string_view& text, const TextStyle& style) {
    return take_line(*pen.list().glyphs, text, as_drawn(pen, style));
}

std::string_view take_line(Glyphs& glyphs, std::string_view& text, const TextStyle& style) {
    const std::size_t fitting = fitting_length(glyphs, text, style);
    if (fitting == text.size() || text[fitting] == '\n') {
        const std::string_view line = text.substr(0, fitting);
        text.remove_prefix(std::min(fitting + 1, text.size()));
        return without_last_spaces(line);
    }
    const std::string_view line = text.substr(0, last_break(text, fitting));
    text.remove_prefix(line.size());
    return without_last_spaces(line);
}

double write_paragraph(const Pen& pen, std::string_view text, Vec2 at, const TextStyle& style) {
    double height = 0;
    while (!text.empty()) {
        write(pen, take_line(pen, text, style), at + Vec2{0, height}, style);
        height += style.size * line_spacing;
    }
    return height;
}

Vec2 paragraph_size(const Pen& pen, std::string_view text, const TextStyle& style) {
    Vec2 size{0, 0};
    while (!text.empty()) {
        size = {std::max(size.x, text_width(pen, take_line(pen, text, style), style)),
                size.y + style.size * line_spacing};
    }
    return size;
}

} // namespace engine
