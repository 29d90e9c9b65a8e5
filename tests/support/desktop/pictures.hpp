#pragma once

#include "tests/support/desktop/offscreen.hpp"

#include <vector>

namespace hopstone::testing {

/// WCAG's relative luminance, written out apart from the engine's.
double light_at(const engine::Image& image, int x, int y);

/// WCAG's contrast, from 1 to 21.
double contrast_of(double one_light, double other_light);

/// At least this much contrast makes an edge look like that of a thing.
inline constexpr double plain_edge = 1.5;

/// How many pixels of an area differ plainly between two pictures, without colour.
int count_unlike(const engine::Image& one, const engine::Image& other, const engine::Bounds& area);

/// What the eye could take for somewhere to land: a plain level edge, nearly as wide as the narrowest
/// platform, with open air above it and a body below. Each is given by its ends, in pixels.
std::vector<engine::Bounds> ledges_in(const engine::Image& image, const engine::Backdrop& backdrop, double metre);

template <typename Visit> void each_pixel(const engine::Bounds& area, Visit visit) {
    for (auto y = static_cast<int>(area.min.y); y < area.max.y; ++y) {
        for (auto x = static_cast<int>(area.min.x); x < area.max.x; ++x) {
            visit(x, y);
        }
    }
}

} // namespace hopstone::testing
