#include "engine/draw/backdrop_tiles.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace engine {
namespace {

/// In a window 720 pixels high.
constexpr Vec2 usual_cell{32, 16};
/// Antialiasing reaches this far from an edge.
constexpr double edge_reach = 1.5;
constexpr double unseen_difference = 1.0 / 255;

/// Whether the colour at `last` is where the one at `first` and its neighbour were heading.
bool runs_straight(const std::vector<Colour>& colours, std::size_t first, std::size_t last) {
    const Colour expected = mix(colours[first], colours[first + 1], static_cast<double>(last - first));
    const Colour& found = colours[last];
    return std::max({std::abs(found.r - expected.r), std::abs(found.g - expected.g), std::abs(found.b - expected.b)}) <
           unseen_difference;
}

} // namespace

void BackdropTiles::cut(const Backdrop& backdrop) {
    cell_ = usual_cell * std::max(std::round(std::min(backdrop.size.x, backdrop.size.y) / 720), 1.0);
    has_edge_.resize(static_cast<std::size_t>(std::ceil(backdrop.size.y / cell_.y)));
    corners_.clear();
    edged_corners_.clear();
    trace_skylines(backdrop);

    sample(backdrop, 0, right_colours_);
    for (int column = 0; column * cell_.x < backdrop.size.x; ++column) {
        const double left = column * cell_.x;
        left_colours_.swap(right_colours_);
        sample(backdrop, left + cell_.x, right_colours_);
        find_edges(backdrop, left);
        for (std::size_t row = 0; row < has_edge_.size();) {
            const std::size_t end = end_of_run(row);
            add_tile(has_edge_[row] ? edged_corners_ : corners_, left, row, end);
            row = end;
        }
    }
    smooth_tiles_ = corners_.size() / 4;
    corners_.insert(corners_.end(), edged_corners_.begin(), edged_corners_.end());
}

void BackdropTiles::trace_skylines(const Backdrop& backdrop) {
    const auto columns = static_cast<std::size_t>(backdrop.size.x);
    skylines_.resize(2 * columns * Backdrop::ridge_count);
    for (std::size_t ridge = 0; ridge < Backdrop::ridge_count; ++ridge) {
        double on_left = backdrop.skyline_at(ridge, 0);
        for (std::size_t column = 0; column < columns; ++column) {
            const double on_right = backdrop.skyline_at(ridge, static_cast<double>(column + 1));
            skylines_[column * Backdrop::ridge_count + ridge] = static_cast<float>((on_left + on_right) / 2);
            skylines_[(columns + column) * Backdrop::ridge_count + ridge] =
                static_cast<float>(1 / std::sqrt(1 + square(on_right - on_left)));
            on_left = on_right;
        }
    }
}

void BackdropTiles::sample(const Backdrop& backdrop, double x, std::vector<Colour>& colours) const {
    colours.resize(has_edge_.size() + 1);
    for (std::size_t row = 0; row < colours.size(); ++row) {
        colours[row] = backdrop.colour_at({x, static_cast<double>(row) * cell_.y});
    }
}

void BackdropTiles::find_edges(const Backdrop& backdrop, double left) {
    std::array<Bounds, Backdrop::ridge_count> crossed;
    const auto first = static_cast<std::size_t>(std::max(left - 2, 0.0));
    const auto end = static_cast<std::size_t>(std::min(left + cell_.x + 2, backdrop.size.x));
    for (std::size_t ridge = 0; ridge < crossed.size(); ++ridge) {
        const Vec2 last{left, backdrop.skyline_at(ridge, left + cell_.x)};
        crossed.at(ridge) = {last, last};
        for (std::size_t column = first; column < end; ++column) {
            const Vec2 point{left, skylines_[column * Backdrop::ridge_count + ridge]};
            crossed.at(ridge) = crossed.at(ridge).joined({point, point});
        }
    }
    for (std::size_t row = 0; row < has_edge_.size(); ++row) {
        const Bounds area = Bounds::from_corner({left, static_cast<double>(row) * cell_.y}, cell_).grown(edge_reach);
        const Vec2 to_furthest = glm::abs(area.centre() - backdrop.sun_at) + area.size() * 0.5;
        const bool on_rim = length(area.nearest(backdrop.sun_at) - backdrop.sun_at) <= backdrop.sun_radius &&
                            length(to_furthest) >= backdrop.sun_radius;
        has_edge_[row] =
            on_rim || std::ranges::any_of(crossed, [&](const Bounds& span) { return span.overlaps(area); });
    }
}

std::size_t BackdropTiles::end_of_run(std::size_t row) const {
    const auto joins = [&](std::size_t next) {
        if (has_edge_[row] || has_edge_[next]) {
            return has_edge_[row] && has_edge_[next];
        }
        return runs_straight(left_colours_, row, next + 1) && runs_straight(right_colours_, row, next + 1);
    };
    std::size_t end = row + 1;
    while (end < has_edge_.size() && joins(end)) {
        ++end;
    }
    return end;
}

void BackdropTiles::add_tile(std::vector<Corner>& corners, double left, std::size_t top, std::size_t bottom) const {
    const auto corner = [&](double x, std::size_t row, const std::vector<Colour>& colours) {
        const Colour& colour = colours[row];
        return Corner{{static_cast<float>(x), static_cast<float>(static_cast<double>(row) * cell_.y)},
                      {static_cast<float>(colour.r), static_cast<float>(colour.g), static_cast<float>(colour.b)}};
    };
    const double right = left + cell_.x;
    corners.insert(corners.end(), {corner(left, top, left_colours_), corner(right, top, right_colours_),
                                   corner(right, bottom, right_colours_), corner(left, bottom, left_colours_)});
}

} // namespace engine
