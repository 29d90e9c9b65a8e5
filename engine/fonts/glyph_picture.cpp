#include "engine/fonts/glyph_picture.hpp"

#include <array>
#include <glm/common.hpp>

namespace engine {
namespace {

std::size_t place(int row, int row_length, int column) {
    const int index = row * row_length + column;
    return static_cast<std::size_t>(index);
}

/// Spreads the ink along the rows, and turns them into columns.
std::vector<std::uint8_t> spread_and_turned(const std::vector<std::uint8_t>& coverage, int width, double reach) {
    const auto margin = static_cast<int>(std::ceil(reach));
    const int height = static_cast<int>(coverage.size()) / width;
    std::vector<std::uint8_t> turned(place(width + 2 * margin, height, 0));
    for (int y = 0; y < height; ++y) {
        for (int x = -margin; x < width + margin; ++x) {
            double ink = 0;
            for (int from = std::max(x - margin, 0); from <= std::min(x + margin, width - 1); ++from) {
                ink += coverage[place(y, width, from)] * clamp01(reach + 1 - std::abs(from - x));
            }
            turned[place(x + margin, height, y)] = static_cast<std::uint8_t>(std::min(ink, 255.0));
        }
    }
    return turned;
}

/// Adds to `to` one pixel, which is the average of a part of `from`.
void add_average(const GlyphPicture& from, const Bounds& part, GlyphPicture& to) {
    const Vec2 size = from.box.size();
    double ink = 0;
    std::array<double, 3> colour{};
    for (auto y = static_cast<int>(part.min.y); y < std::min(part.max.y, size.y); ++y) {
        for (auto x = static_cast<int>(part.min.x); x < std::min(part.max.x, size.x); ++x) {
            const Vec2 shared = part.nearest({x + 1, y + 1}) - part.nearest({x, y});
            const std::size_t pixel = place(y, static_cast<int>(size.x), x);
            const double weight = from.coverage[pixel] * shared.x * shared.y;
            ink += weight;
            for (std::size_t channel = 0; channel < colour.size() && !from.colours.empty(); ++channel) {
                colour.at(channel) += weight * from.colours[3 * pixel + channel];
            }
        }
    }
    to.coverage.push_back(static_cast<std::uint8_t>(ink / (part.size().x * part.size().y)));
    for (std::size_t channel = 0; channel < colour.size() && !from.colours.empty(); ++channel) {
        to.colours.push_back(static_cast<std::uint8_t>(colour.at(channel) / std::max(ink, 1e-9)));
    }
}

} // namespace

void GlyphPicture::embolden(double reach) {
    if (coverage.empty() || !colours.empty()) {
        return;
    }
    const auto columns = spread_and_turned(coverage, static_cast<int>(box.size().x), reach);
    coverage = spread_and_turned(columns, static_cast<int>(box.size().y), reach);
    box = box.grown(std::ceil(reach));
}

GlyphPicture GlyphPicture::scaled(double factor) const {
    const Vec2 size = glm::ceil(box.size() * factor);
    GlyphPicture result{Bounds::from_corner(glm::round(box.min * factor), size), {}};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            add_average(*this, Bounds::from_corner(Vec2{x, y} / factor, Vec2{1 / factor}), result);
        }
    }
    return result;
}

} // namespace engine
