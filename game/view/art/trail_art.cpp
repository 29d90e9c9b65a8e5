#include "game/view/art/trail_art.hpp"

#include <array>

namespace hopstone {

void draw_trail_mark(const Pen& pen, TrailId trail, double left, std::size_t number) {
    using engine::rgb;
    using engine::white;
    static constexpr std::array bow{rgb(0xff5d52), rgb(0xffa53c), rgb(0xffe14d),
                                    rgb(0x4fdc7a), rgb(0x4fb4ff), rgb(0xa880ff)};
    const auto item = static_cast<double>(number);
    const double age = 1 - left;
    const Vec2 wander = Vec2{scatter(item, 0) - 0.5, scatter(item, 1) - 0.5} * (0.5 * age);
    const Pen still = pen.faded(1.6 * left);
    const Pen adrift = still.at(wander, scatter(item, 2) + 0.3 * age);
    switch (trail) {
    case TrailId::dots: pen.disc({0, 0}, 0.015 + 0.05 * left, white.faded(0.9 * left)); break;
    case TrailId::petals: adrift.ellipse({0, 0}, {0.1, 0.055}, number % 2 == 0 ? rgb(0xff8fb4) : rgb(0xffd6e4)); break;
    case TrailId::bubbles: still.ring(wander, Vec2{0.05 + 0.1 * age}, rgb(0xa8e6ff), 0.028); break;
    case TrailId::leaves:
        adrift.polygon({{-0.13, 0}, {0, -0.055}, {0.13, 0}, {0, 0.055}},
                       number % 2 == 0 ? rgb(0x3fae5a) : rgb(0x9adb5c));
        break;
    case TrailId::notes: {
        const Pen note = still.at(wander).faded(number % 2 == 0 ? 1 : 0);
        note.ellipse({0, 0}, {0.07, 0.05}, palette::amber);
        note.lines({{0.055, 0}, {0.055, 0.22}, {0.14, 0.16}}, palette::amber, 0.03);
        break;
    }
    case TrailId::snow: adrift.star({0, 0}, 0.12, 6, 0.3, rgb(0xe6f6ff)); break;
    case TrailId::ink:
        still.disc(wander * 0.3, (0.03 + 0.14 * left) * (0.6 + 0.4 * scatter(item, 3)), rgb(0x584a9c));
        break;
    case TrailId::stars: adrift.star({0, 0}, 0.05 + 0.09 * left, 5, 0.45, palette::gold); break;
    case TrailId::rainbow: still.disc({0, 0}, 0.05 + 0.09 * left, bow.at(number % bow.size())); break;
    }
}

} // namespace hopstone
