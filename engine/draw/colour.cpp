#include "engine/draw/colour.hpp"

#include <algorithm>
#include <cmath>

namespace engine {
namespace {

double luminance(const Colour& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
}

} // namespace

double contrast(const Colour& one, const Colour& other) {
    const double a = luminance(one) + 0.05;
    const double b = luminance(other) + 0.05;
    return std::max(a, b) / std::min(a, b);
}

Colour readable_on(const Colour& background, const Colour& dark, const Colour& light, double ratio) {
    const bool go_dark = contrast(background, black) > contrast(background, white);
    Colour ink = go_dark ? dark : light;
    for (int tenth = 1; tenth <= 10 && contrast(ink, background) < ratio; ++tenth) {
        ink = mix(go_dark ? dark : light, go_dark ? black : white, tenth / 10.0);
    }
    return ink;
}

} // namespace engine
