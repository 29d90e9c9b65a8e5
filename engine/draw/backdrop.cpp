#include "engine/draw/backdrop.hpp"

namespace engine {

double Backdrop::skyline_at(std::size_t ridge, double x) const {
    const double place = std::clamp((x + ridges.at(ridge).shift) / spacing(), 0.0, samples - 1.0);
    const std::size_t left = std::min(static_cast<std::size_t>(place), samples - 2);
    const auto& skyline = ridges.at(ridge).skyline;
    return mix<double>(skyline.at(left), skyline.at(left + 1), place - static_cast<double>(left));
}

Colour Backdrop::tone_of(std::size_t ridge, double y) const {
    const Ridge& shown = ridges.at(ridge);
    return mix(shown.colour, mist, clamp01((y - shown.level) / shown.depth));
}

Colour Backdrop::colour_at(Vec2 point) const {
    const double down = 2 * point.y / horizon;
    Colour colour = mix(mix(sky[0], sky[1], clamp01(down)), sky[2], clamp01(down - 1));
    const double from_sun = length(point - sun_at);
    colour = mix(colour, glow, glow.a * square(clamp01(1 - from_sun / glow_radius)));
    colour = mix(colour, sun, from_sun < sun_radius ? sun.a : 0);
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        const Ridge& ridge = ridges.at(i);
        if (point.y > skyline_at(i, point.x)) {
            colour = mix(colour, tone_of(i, point.y), ridge.colour.a);
        }
    }
    return {colour.r, colour.g, colour.b, 1};
}

} // namespace engine
