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
    /// Longer text is set smaller, so that nothing is cut off in any language.
    double max_width = 1e9;
    /// Gives every digit one width, so that a number does not shift as it counts.
    bool even_digits = false;
    /// Stretches the pictures without drawing new ones, for brief animations.
    double swell = 1;
};

double text_width(const Pen& pen, std::string_view text, const TextStyle& style);

/// One line, with the middle of its capitals level with `at`.
void write(const Pen& pen, std::string_view text, Vec2 at, const TextStyle& style);

/// Removes and returns as much as fits in the style's max_width, breaking where Unicode's rules
/// allow. A word that is wider than a line is cut.
std::string_view take_line(const Pen& pen, std::string_view& text, const TextStyle& style);

/// Wrapped lines, the first at `at` and the others at greater y. Returns their height.
double write_paragraph(const Pen& pen, std::string_view text, Vec2 at, const TextStyle& style);
double paragraph_height(const Pen& pen, std::string_view text, const TextStyle& style);

} // namespace engine
