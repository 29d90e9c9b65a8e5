#pragma once

#include "engine/draw/draw_list.hpp"
#include "engine/fonts/fonts.hpp"

namespace hopstone::testing {

/// The real fonts' widths, but each picture is a blank that says which character it stands for.
class LegibleGlyphs final : public engine::Glyphs {
public:
    explicit LegibleGlyphs(const std::string& font_folder) : fonts_(font_folder) {}

    double advance(char32_t character, engine::Weight weight) override { return fonts_.advance(character, weight); }
    engine::Glyph picture(char32_t character, engine::Weight weight, int pixel_size) override;

private:
    engine::Fonts fonts_;
};

/// A line of text as it was drawn, in pixels.
struct Label {
    std::u32string text;
    engine::Bounds area;
    double size = 0;
    /// Its first vertex in the list.
    std::size_t vertex = 0;
};

/// Reads back a list that was drawn with LegibleGlyphs.
std::vector<Label> labels_in(const engine::DrawList& list);

/// Whether a solid shape, such as a card, is drawn over a point after one vertex and before another.
bool is_covered(const engine::DrawList& list, engine::Vec2 point, std::size_t after, std::size_t before,
                double least_opacity = 0.85);

std::u32string characters_of(std::string_view text);

/// Calls visit(first vertex, area) for each glyph.
template <typename List, typename Visit> void each_glyph(List& list, Visit visit) {
    for (std::size_t i = 0; i < list.vertices.size(); i += 4) {
        if (list.vertices[i].is_glyph()) {
            const auto corner = [&](std::size_t vertex) {
                return engine::Vec2{list.vertices[i + vertex].pixel[0], list.vertices[i + vertex].pixel[1]};
            };
            visit(&list.vertices[i],
                  engine::Bounds{corner(0), corner(0)}.joined({corner(1), corner(1)}).joined({corner(2), corner(2)}));
        }
    }
}

} // namespace hopstone::testing
