#pragma once

#include "engine/draw/backdrop.hpp"

#include <vector>

namespace engine {

/// A backdrop cut into rectangles that cover each pixel once. Most of them hold no edge, and need only
/// a blend of their corners' colours, which a software renderer fills several times faster.
class BackdropTiles {
public:
    struct Corner {
        std::array<float, 2> pixel;
        std::array<float, 3> colour;
    };

    void cut(const Backdrop& backdrop);

    /// Four to a tile: first the smooth tiles, then those that a skyline or the sun's rim crosses.
    [[nodiscard]] const std::vector<Corner>& corners() const { return corners_; }
    [[nodiscard]] std::size_t smooth_tiles() const { return smooth_tiles_; }
    /// For each column of pixels, each ridge's skyline. Then the same again, with the cosine of its slope.
    [[nodiscard]] const std::vector<float>& skylines() const { return skylines_; }

private:
    void trace_skylines(const Backdrop& backdrop);
    void find_edges(const Backdrop& backdrop, double left);
    void sample(const Backdrop& backdrop, double x, std::vector<Colour>& colours) const;
    [[nodiscard]] std::size_t end_of_run(std::size_t row) const;
    void add_tile(std::vector<Corner>& corners, double left, std::size_t top, std::size_t bottom) const;

    Vec2 cell_{1, 1};
    std::vector<float> skylines_;
    std::vector<Corner> corners_;
    std::vector<Corner> edged_corners_;
    std::size_t smooth_tiles_ = 0;
    // These describe the column of cells that is being cut.
    std::vector<bool> has_edge_;
    std::vector<Colour> left_colours_;
    std::vector<Colour> right_colours_;
};

} // namespace engine
