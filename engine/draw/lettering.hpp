#pragma once

#include "engine/draw/pen.hpp"

#include <string_view>

namespace engine {

enum class Align : std::uint8_t { left, centre, right };

/// Lengths are in the pen's units. Text is always upright, whichever way the pen's y runs.
struct TextStyle {
    double size = 20;
    Colour colour = white;
    Weight weight = Weight::regular;
    Align align = Align::left;
    /// Where a paragraph's lines are broken.
    double wrap_width = 1e9;
    /// Gives every digit one width, so that a number does not shift as it counts.
    bool even_digits = false;
    /// Stretches the pictures without drawing new ones, for brief animations.
    double swell = 1;
};

inline constexpr double line_spacing = 1.35;

/// The part of a line's width that lies before its anchor.
double lead_of(Align align);
/// The size that text is drawn at, which is never less than the size asked for.
double whole_pixel_size(double pixels);

/// At just the style's size.
double text_width(Glyphs& glyphs, std::string_view text, const TextStyle& style);
/// As this pen would draw it.
double text_width(const Pen& pen, std::string_view text, const TextStyle& style);

/// One line, with the middle of its capitals level with `at`.
void write(const Pen& pen, std::string_view text, Vec2 at, const TextStyle& style);

/// Removes and returns as much as fits in the style's wrap_width, breaking where Unicode's rules
/// allow. A word that is wider than a line is cut.
std::string_view take_line(Glyphs& glyphs, std::string_view& text, const TextStyle& style);
std::string_view take_line(const Pen& pen, std::string_view& text, const TextStyle& style);

/// Wrapped lines, the first at `at` and the others at greater y. Returns their height.
double write_paragraph(const Pen& pen, std::string_view text, Vec2 at, const TextStyle& style);
Vec2 paragraph_size(const Pen& pen, std::string_view text, const TextStyle& style);

} // namespace engine
