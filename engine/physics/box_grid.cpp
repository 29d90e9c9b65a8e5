#include "engine/physics/box_grid.hpp"

#include <numeric>

namespace engine {

template <typename Visit> void BoxGrid::each_cell_seeing(const Box& box, Visit visit) const {
    const Bounds seen_from = box.range.grown(cell_size_);
    const Cell low = cell_of(seen_from.min);
    const Cell high = cell_of(seen_from.max);
    for (std::size_t row = low.row; row <= high.row; ++row) {
        for (std::size_t column = low.column; column <= high.column; ++column) {
            visit(row * columns_ + column);
        }
    }
}

BoxGrid::BoxGrid(std::span<const Box> boxes) : everything_(boxes.size()) {
    std::iota(everything_.begin(), everything_.end(), 0U);
    if (!boxes.empty()) {
        area_ = boxes.front().range;
    }
    for (const Box& box : boxes) {
        area_ = area_.joined(box.range);
    }
    while (!fits_budget(boxes)) {
        cell_size_ *= 2;
    }
    const Cell last = cell_of(area_.max);
    columns_ = last.column + 1;

    // A counting sort: each cell's end, walked back to its start as the entries go in.
    starts_.resize(columns_ * (last.row + 1) + 1);
    for (const Box& box : boxes) {
        each_cell_seeing(box, [this](std::size_t cell) { ++starts_[cell]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (auto index = static_cast<std::uint32_t>(boxes.size()); index-- > 0;) {
        each_cell_seeing(boxes[index], [&](std::size_t cell) { entries_[--starts_[cell]] = index; });
    }
}

bool BoxGrid::fits_budget(std::span<const Box> boxes) const {
    const auto cells_under = [this](const Bounds& bounds) {
        const Vec2 cells = bounds.size() / cell_size_ + 1.0;
        return cells.x * cells.y;
    };
    double cost = cells_under(area_);
    for (const Box& box : boxes) {
        cost += cells_under(box.range.grown(cell_size_));
    }
    return cost <= 128 * static_cast<double>(boxes.size() + 1);
}

} // namespace engine
