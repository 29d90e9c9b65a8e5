#pragma once

#include <cstdint>

namespace engine {

/// sRGB with straight alpha, each from 0 to 1.
struct Colour {
    double r = 0;
    double g = 0;
    double b = 0;
    double a = 1;

    [[nodiscard]] constexpr Colour faded(double opacity) const { return {r, g, b, a * opacity}; }
    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {((hex >> 16U) & 0xffU) / 255.0, ((hex >> 8U) & 0xffU) / 255.0, (hex & 0xffU) / 255.0};
}

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);

constexpr Colour mix(const Colour& from, const Colour& to, double part) {
    return {from.r + (to.r - from.r) * part, from.g + (to.g - from.g) * part, from.b + (to.b - from.b) * part,
            from.a + (to.a - from.a) * part};
}

/// WCAG's ratio, from 1 to 21. Alpha is ignored.
double contrast(const Colour& one, const Colour& other);

/// Whichever of the two inks stands out more, darkened or lightened until it reaches `ratio` or can
/// go no further. Black or white reaches 4.58 on any colour.
Colour readable_on(const Colour& background, const Colour& dark, const Colour& light, double ratio);

} // namespace engine
