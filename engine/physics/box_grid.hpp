#pragma once

#include "engine/physics/box.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace engine {

/// Finds the boxes near a point. Its size is linear in the number of boxes, however they lie.
class BoxGrid {
public:
    explicit BoxGrid(std::span<const Box> boxes);

    /// A cell lists every box within this distance, so it is the furthest that around() answers cheaply.
    [[nodiscard]] double cell_size() const { return cell_size_; }

    /// In rising order, the index of every box whose range is within `distance`, and maybe others.
    [[nodiscard]] std::span<const std::uint32_t> around(Vec2 point, double distance) const {
        if (distance > cell_size_) {
            return everything_;
        }
        const Cell cell = cell_of(point);
        const std::size_t index = cell.row * columns_ + cell.column;
        return std::span(entries_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
    }

private:
    struct Cell {
        std::size_t column;
        std::size_t row;
    };

    [[nodiscard]] Cell cell_of(Vec2 point) const {
        const Vec2 cell = (area_.nearest(point) - area_.min) / cell_size_;
        return {static_cast<std::uint32_t>(cell.x), static_cast<std::uint32_t>(cell.y)};
    }
    [[nodiscard]] bool fits_budget(std::span<const Box> boxes) const;
    template <typename Visit> void each_cell_seeing(const Box& box, Visit visit) const;

    Bounds area_;
    double cell_size_ = 1.5;
    std::size_t columns_ = 1;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
    std::vector<std::uint32_t> everything_;
};

} // namespace engine
