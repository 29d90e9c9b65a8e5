#include "tests/support/desktop/pictures.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone::testing {
namespace {

double light_of(const engine::Colour& colour) {
    static const auto linear = [] {
        std::array<double, 256> table{};
        for (std::size_t byte = 0; byte < table.size(); ++byte) {
            const double part = static_cast<double>(byte) / 255;
            table.at(byte) = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    const auto of = [](double channel) { return linear.at(static_cast<std::size_t>(channel * 255.99)); };
    return 0.2126 * of(colour.r) + 0.7152 * of(colour.g) + 0.0722 * of(colour.b);
}

bool is_on_ledge(const engine::Image& image, const engine::Backdrop& backdrop, double metre, int x, int y) {
    const engine::Colour above = pixel_of(image, x, y - 2);
    const auto below = [&](double metres) {
        return pixel_of(image, x, std::min(y + static_cast<int>(metres * metre), image.height - 1));
    };
    const auto stands_out = [&](double metres) {
        return contrast_of(light_of(above), light_of(below(metres))) > plain_edge;
    };
    const auto is_body = [&](double metres) {
        const engine::Colour there = below(metres);
        return std::abs(above.r - there.r) + std::abs(above.g - there.g) + std::abs(above.b - there.b) > 0.1;
    };
    const bool has_edge = stands_out(0) || stands_out(0.02) || stands_out(0.04);
    return has_edge && is_body(0.07) && is_body(0.11) &&
           contrast_of(light_of(above), light_of(backdrop.colour_at({x + 0.5, y - 1.5}))) < 1.2;
}

} // namespace

double light_at(const engine::Image& image, int x, int y) {
    return light_of(pixel_of(image, x, y));
}

double contrast_of(double one_light, double other_light) {
    return (std::max(one_light, other_light) + 0.05) / (std::min(one_light, other_light) + 0.05);
}

int count_unlike(const engine::Image& one, const engine::Image& other, const engine::Bounds& area) {
    int unlike = 0;
    each_pixel(area, [&](int x, int y) {
        unlike += contrast_of(light_at(one, x, y), light_at(other, x, y)) > plain_edge ? 1 : 0;
    });
    return unlike;
}

std::vector<engine::Bounds> ledges_in(const engine::Image& image, const engine::Backdrop& backdrop, double metre) {
    constexpr double narrowest_ledge = 0.55;
    std::vector<engine::Bounds> ledges;
    for (int y = 2; y < image.height; ++y) {
        for (int x = 0, start = 0; x <= image.width; ++x) {
            if (x == image.width || !is_on_ledge(image, backdrop, metre, x, y)) {
                if (x - start >= narrowest_ledge * metre) {
                    ledges.push_back({{start, y}, {x, y}});
                }
                start = x + 1;
            }
        }
    }
    return ledges;
}

} // namespace hopstone::testing
