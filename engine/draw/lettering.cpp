#include "engine/draw/lettering.hpp"

#include "engine/core/text.hpp"

namespace engine {
namespace {

constexpr double capital_height = 0.7;
constexpr double line_spacing = 1.35;

double advance_of(Glyphs& glyphs, char32_t character, const Lettering& style) {
    const bool evened = style.even_digits && character >= '0' && character <= '9';
    return glyphs.advance(evened ? '0' : character, style.weight);
}

/// As a multiple of the size.
double natural_width(const Pen& pen, std::string_view text, const Lettering& style) {
    double width = 0;
    while (!text.empty()) {
        width += advance_of(*pen.list().glyphs, take_character(text), style);
    }
    return width;
}

/// An ideograph may begin a line; the full-width punctuation that follows one may not.
bool may_begin_line(char32_t character) {
    return character >= 0x3400 && character < 0xa000;
}

} // namespace

double text_width(const Pen& pen, std::string_view text, const Lettering& style) {
    return std::min(natural_width(pen, text, style) * style.size, style.max_width);
}

void write(const Pen& pen, std::string_view text, Vec2 at, const Lettering& style) {
    Glyphs& glyphs = *pen.list().glyphs;
    const double width = natural_width(pen, text, style);
    const double wanted = std::min(style.size, style.max_width / std::max(width, 1e-9)) * pen.zoom();
    const double pixel_size = std::max(std::floor(wanted + 0.25), 1.0);
    const double em = pixel_size * style.swell;
    const double lead = style.align == Align::left ? 0 : style.align == Align::centre ? 0.5 : 1;

    Vec2 place = pen.to_pixels(at) + Vec2{-width * lead, capital_height / 2} * em;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const double advance = advance_of(glyphs, character, style);
        Vec2 origin = place + Vec2{(advance - glyphs.advance(character, style.weight)) * em / 2, 0};
        if (style.swell == 1) {
            // On whole pixels, where the picture is sharp.
            origin = {std::round(origin.x), std::round(origin.y)};
        }
        const Glyph glyph = glyphs.picture(character, style.weight, static_cast<int>(pixel_size));
        if (glyph.box.size().x > 0) {
            pen.glyph({origin + glyph.box.min * style.swell, origin + glyph.box.max * style.swell}, glyph.in_atlas,
                      style.colour);
        }
        place.x += advance * em;
    }
}

std::string_view take_line(const Pen& pen, std::string_view& text, const Lettering& style) {
    std::size_t last_break = 0;
    std::size_t end = text.size();
    double width = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t offset = text.size() - rest.size();
        const char32_t character = take_character(rest);
        if (character == ' ' || character == '\n' || may_begin_line(character)) {
            last_break = offset;
        }
        width += advance_of(*pen.list().glyphs, character, style) * style.size;
        if (character == '\n' || (width > style.max_width && offset > 0)) {
            end = last_break > 0 || character == '\n' ? last_break : offset;
            break;
        }
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) {
        text.remove_prefix(1);
    }
    return line;
}

double write_paragraph(const Pen& pen, std::string_view text, Vec2 at, const Lettering& style) {
    double height = 0;
    while (!text.empty()) {
        write(pen, take_line(pen, text, style), at + Vec2{0, height}, style);
        height += style.size * line_spacing;
    }
    return height;
}

double paragraph_height(const Pen& pen, std::string_view text, const Lettering& style) {
    double height = 0;
    while (!text.empty()) {
        take_line(pen, text, style);
        height += style.size * line_spacing;
    }
    return height;
}

} // namespace engine
