#include "game/view/art/hold_gauge.hpp"

#include "engine/draw/lettering.hpp"
#include "engine/draw/scales.hpp"
#include "game/view/art/style/page.hpp"

#include <algorithm>

namespace hopstone {

void draw_hold_gauge(const Pen& pen, double width, const Window& window, std::optional<Millis> hold) {
    constexpr double bar_width = 11;
    constexpr double dot_radius = 9;
    constexpr double level = dot_radius + 1;
    constexpr double number_room = 18;
    // The scale depends on the window alone, so that one try can be compared with the next.
    const auto length = static_cast<double>(window.length());
    const double reach = length / 2 + std::max(0.75 * length, 120.0);
    const auto place_of = [&](Millis moment) {
        const double part = std::clamp(static_cast<double>(moment - window.middle()) / reach, -1.0, 1.0);
        return Vec2{width / 2 + part * (width / 2 - dot_radius), level};
    };

    pen.line({bar_width / 2, level}, {width - bar_width / 2, level}, palette::lilac.faded(0.22), bar_width);
    const Vec2 half_bar{0, bar_width / 2};
    pen.box({place_of(window.first) - half_bar, place_of(window.last) + half_bar}, palette::mint, 2);
    if (!hold) {
        return;
    }
    const Vec2 dot = place_of(*hold);
    pen.disc(dot, dot_radius, palette::plum);
    pen.disc(dot, dot_radius - 2, palette::cream);
    engine::write(pen, Phrase::format("{}", *hold),
                  {std::clamp(dot.x, number_room, width - number_room), hold_gauge_height - type_size::small * 0.7},
                  {.size = type_size::small, .colour = palette::cream, .weight = Weight::bold, .align = Align::centre});
}

} // namespace hopstone
