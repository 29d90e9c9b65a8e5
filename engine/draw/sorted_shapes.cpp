#include "engine/draw/sorted_shapes.hpp"

#include <algorithm>

namespace engine {
namespace {

/// The window is cut into this many cells each way, so that a row of them is one word.
constexpr std::size_t cells_each_way = 64;

struct TouchedCells {
    std::size_t first_row;
    std::size_t rows;
    std::uint64_t columns;
};

TouchedCells cells_of(std::span<const Vertex> quad, Vec2 cells_per_pixel) {
    const auto range_along = [&](std::size_t axis, double scale) {
        const auto [low, high] =
            std::minmax({quad[0].pixel[axis], quad[1].pixel[axis], quad[2].pixel[axis], quad[3].pixel[axis]});
        const auto cell_at = [scale](double pixel) {
            return pixel > 0 ? static_cast<std::size_t>(std::min(pixel * scale, cells_each_way - 1.0)) : 0;
        };
        return std::pair(cell_at(low), std::max(cell_at(low), cell_at(high)));
    };
    const auto [left, right] = range_along(0, cells_per_pixel.x);
    const auto [top, bottom] = range_along(1, cells_per_pixel.y);
    return {top, bottom - top + 1, (~std::uint64_t{0} >> (cells_each_way - 1 - (right - left))) << left};
}

} // namespace

void SortedShapes::sort(std::span<const Vertex> vertices, Vec2 pixels) {
    const auto first_letter = std::ranges::find_if(vertices, &Vertex::is_glyph);
    sorted_.assign(vertices.begin(), first_letter);
    later_.clear();
    std::array<std::uint64_t, cells_each_way> covered_by_later{};
    const Vec2 cells_per_pixel = Vec2{cells_each_way} / pixels;
    for (std::span rest(first_letter, vertices.end()); !rest.empty(); rest = rest.subspan(4)) {
        const std::span quad = rest.first(4);
        const TouchedCells cells = cells_of(quad, cells_per_pixel);
        const std::span rows = std::span(covered_by_later).subspan(cells.first_row, cells.rows);
        const bool must_wait = quad.front().is_glyph() ||
                               std::ranges::any_of(rows, [&](std::uint64_t row) { return (row & cells.columns) != 0; });
        for (std::uint64_t& row : rows) {
            row |= must_wait ? cells.columns : 0;
        }
        std::vector<Vertex>& part = must_wait ? later_ : sorted_;
        part.insert(part.end(), quad.begin(), quad.end());
    }
    unlettered_ = sorted_.size() / 4;
    sorted_.insert(sorted_.end(), later_.begin(), later_.end());
}

} // namespace engine
