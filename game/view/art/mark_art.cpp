#include "game/view/art/mark_art.hpp"

#include "game/sim/course/stretch.hpp"
#include "game/view/art/style/placement.hpp"
#include "game/view/lands/land_art.hpp"

#include <algorithm>

namespace hopstone {

void draw_long_shot_mark(const Pen& pen, int points, const Land& land, const Looks& looks, Seconds clock) {
    const Pen chevron = pen.at({0, 0.62 + 0.05 * wave(clock * 0.9)});
    chevron.lines({{-0.3, 0.1}, {0, -0.12}, {0.3, 0.1}}, palette::plum.faded(0.55), 0.13);
    chevron.lines({{-0.3, 0.1}, {0, -0.12}, {0.3, 0.1}}, palette::amber, 0.08);

    const Pen label = label_pen(pen, {0, 1.12}, looks);
    const Colour ink = ink_at(pen.list(), label.to_pixels(Vec2{0, 0}), land);
    const Phrase text = looks.words.say("play.long_shot", points);
    const engine::TextStyle style{0.24, ink, Weight::bold, Align::centre};
    const Bounds area = Bounds::around({0, 0}, {engine::text_width(label, text, style) / 2 + 0.05, 0.17});
    // While the mark is in view, the text slides along sooner than be cut by the window's edge.
    const double right = pen.list().size().x;
    const double overhang = std::max(label.to_pixels(area).max.x - std::max(right, label.to_pixels(Vec2{0, 0}).x), 0.0);
    const Pen shifted = label.at({-overhang / label.zoom(), 0});
    engine::write(shifted, text, {0, 0}, style);
    reserve(shifted, area);
}

void draw_quick_ring(const Pen& pen, double left, const Colour& ink) {
    const Vec2 radii{engine::mix(0.27, 0.72, left)};
    const Pen ring = pen.faded(4 * std::min(left, 1.05 - left));
    ring.ring({0, 0}, radii + 0.015, ink.faded(0.35), 0.07);
    ring.ring({0, 0}, radii, palette::mint, 0.04);
}

void draw_bunting(const Pen& pen, const Piece& piece, const Land& land, Seconds clock) {
    const double width = piece.size.x;
    if (is_pillar(piece)) {
        const Pen banner = pen.at({0, -0.28}, 0.003 * wave(clock * 0.4)).scaled({std::min(width / 0.9, 1.0), 1});
        banner.polygon({{-0.29, 0}, {0.29, 0}, {0.29, -1}, {0, -1.24}, {-0.29, -1}}, palette::gold);
        banner.polygon({{-0.25, 0}, {0.25, 0}, {0.25, -0.98}, {0, -1.18}, {-0.25, -0.98}}, engine::rgb(0x8f2338));
        art_of(land.id).motif(banner.at({0, -0.68}).scaled(0.15), land);
    }
    static constexpr std::array colours{palette::ball, palette::gold, palette::mint, palette::cream};
    const auto count = static_cast<std::size_t>(std::clamp(width / 0.24, 2.0, 24.0));
    const auto on_string = [&](double pennants) {
        const double part = pennants / static_cast<double>(count);
        return Vec2{(part - 0.5) * (width - 0.1), -0.29 - 0.3 * part * (1 - part)};
    };
    for (std::size_t i = 0; i < count; ++i) {
        const auto place = static_cast<double>(i);
        const Vec2 tip = on_string(place + 0.5) + Vec2{0.015 * wave(clock * 0.7 + place * 0.3), -0.2};
        pen.polygon({on_string(place + 0.1), tip, on_string(place + 0.9)}, colours.at(i % colours.size()));
        pen.line(on_string(place), on_string(place + 1), palette::cream.faded(0.8), 0.015);
    }
}

} // namespace hopstone
