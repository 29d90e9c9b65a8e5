#include "game/ui/icons.hpp"

#include "engine/ui/widgets.hpp"

namespace hopstone {
namespace {

using engine::Colour;
using engine::Pen;

void draw_triangle(const Pen& pen, const Colour& ink) {
    pen.polygon({{-6, -9}, {9, 0}, {-6, 9}}, ink);
}

void draw_skip(const Pen& pen, const Colour& ink) {
    draw_triangle(pen.at({-2, 0}).scaled(0.85), ink);
    pen.line({8, -7}, {8, 7}, ink, 3);
}

void draw_turning_arrow(const Pen& pen, const Colour& ink) {
    pen.arc({2, 2}, 6, -0.25, 0.5, ink, 2.6);
    pen.line({-6, -4}, {2, -4}, ink, 2.6);
    pen.line({-3, 8}, {2, 8}, ink, 2.6);
    pen.lines({{-4, -8.5}, {-8.5, -4}, {-4, 0.5}}, ink, 2.6);
}

void draw_gear(const Pen& pen, const Colour& ink) {
    constexpr int teeth = 8;
    pen.ring({0, 0}, {6.3, 6.3}, ink, 5);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        pen.at({0, 0}, static_cast<double>(tooth) / teeth).box({{-2.4, 7}, {2.4, 11.5}}, ink, 1.2);
    }
}

void draw_icon(const Pen& pen, Icon which, const Colour& ink) {
    switch (which) {
    case Icon::back: return engine::ui::draw_chevron(pen.scaled(1.3), {-1, 0}, {-1, 0}, ink);
    case Icon::up: return draw_triangle(pen.at({0, 0}, -0.25), ink);
    case Icon::down: return draw_triangle(pen.at({0, 0}, 0.25), ink);
    case Icon::left: return draw_triangle(pen.at({0, 0}, 0.5), ink);
    case Icon::right:
    case Icon::play: return draw_triangle(pen, ink);
    case Icon::pause: pen.line({-5, -7}, {-5, 7}, ink, 4.5); return pen.line({5, -7}, {5, 7}, ink, 4.5);
    case Icon::previous: return draw_skip(pen.scaled({-1, 1}), ink);
    case Icon::next: return draw_skip(pen, ink);
    case Icon::undo: return draw_turning_arrow(pen, ink);
    case Icon::redo: return draw_turning_arrow(pen.scaled({-1, 1}), ink);
    case Icon::scores:
        pen.box({{-11, -1}, {-4.5, 9}}, ink, 1);
        pen.box({{-3.25, -10}, {3.25, 9}}, ink, 1);
        return pen.box({{4.5, 3}, {11, 9}}, ink, 1);
    case Icon::settings: return draw_gear(pen, ink);
    case Icon::more:
        for (const double x : {-8.0, 0.0, 8.0}) {
            pen.disc({x, 0}, 2.6, ink);
        }
    }
}

} // namespace

engine::Widget::Painter icon(Icon which) {
    return [which](const Pen& pen, engine::Vec2 size, const engine::Theme& theme) {
        draw_icon(pen.at(size / 2.0), which, theme.text);
    };
}

} // namespace hopstone
