#include "tests/support/game/labels.hpp"

#include "engine/core/text.hpp"

namespace hopstone::testing {

engine::Glyph LegibleGlyphs::picture(char32_t character, engine::Weight weight, int pixel_size) {
    const engine::Vec2 code{character, pixel_size};
    return {{{0, -0.7 * pixel_size}, {advance(character, weight) * pixel_size, 0}}, {code, code}};
}

std::vector<Label> labels_in(const engine::DrawList& list) {
    std::vector<Label> labels;
    each_glyph(list, [&](const engine::Vertex* vertex, const engine::Bounds& area) {
        const double size = vertex->local[1];
        const bool follows = !labels.empty() && labels.back().size == size && labels.back().area.max.y == area.max.y &&
                             std::abs(area.min.x - labels.back().area.max.x) < 1 + size / 4;
        if (!follows) {
            labels.push_back({{}, area, size, static_cast<std::size_t>(vertex - list.vertices.data())});
        }
        labels.back().text += static_cast<char32_t>(vertex->local[0]);
        labels.back().area = labels.back().area.joined(area);
    });
    return labels;
}

bool is_covered(const engine::DrawList& list, engine::Vec2 point, std::size_t after, std::size_t before,
                double least_opacity) {
    for (std::size_t i = after; i < before; i += 4) {
        const engine::Vertex& first = list.vertices[i];
        const bool solid = first.shape[0] >= 0 && first.shape[3] == 0 && first.colour[3] >= 255 * least_opacity;
        const auto side = [&](std::size_t from, std::size_t to) {
            const engine::Vec2 a{list.vertices[i + from].pixel[0], list.vertices[i + from].pixel[1]};
            const engine::Vec2 b{list.vertices[i + to].pixel[0], list.vertices[i + to].pixel[1]};
            return engine::cross(b - a, point - a);
        };
        const auto [least, most] = std::minmax({side(0, 1), side(1, 2), side(2, 3), side(3, 0)});
        const bool inside = (least >= 0 || most <= 0) && (least != 0 || most != 0);
        if (solid && inside) {
            return true;
        }
    }
    return false;
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += engine::take_character(text);
    }
    return characters;
}

} // namespace hopstone::testing
