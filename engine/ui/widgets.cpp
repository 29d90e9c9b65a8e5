#include "engine/ui/widgets.hpp"

namespace engine {
namespace {

constexpr double row_radius = 12;
constexpr double row_text = 20;
/// The part of a row, at its right, that holds the value.
constexpr double value_share = 0.46;

} // namespace

Menu::Look Widgets::declare(const Bounds& area, Menu::Widget widget) {
    if (layout_ != nullptr) {
        widget.area = pen_.to_pixels(area);
        layout_->push_back(std::move(widget));
    }
    return menu_.look(count_++);
}

void Widgets::focus_ring(const Bounds& area, double radius, const Menu::Look& look) const {
    pen_.outline(area.grown(3), theme_.highlight.faded(look.focus), radius + 3, 2.5);
}

void Widgets::plate(const Bounds& area, const Menu::Look& look, double rest_opacity) const {
    pen_.box(area, white.faded(rest_opacity + 0.09 * std::max(look.hover, look.focus)), row_radius);
    focus_ring(area.grown(-3), row_radius - 3, look);
}

void Widgets::row_label(const Bounds& area, std::string_view label) const {
    write(pen_, label, {area.min.x + 14, area.centre().y},
          {.size = row_text, .colour = theme_.text, .max_width = area.size().x * (1 - value_share) - 20});
}

void Widgets::button(const Bounds& area, std::string_view label, std::function<void()> activate, Tone tone) {
    const Menu::Look look = declare(area, {.activate = std::move(activate)});
    const Bounds face = area.grown(look.pressed ? -1.5 : look.hover * 1.5);
    const double radius = face.size().y / 2;
    if (tone == Tone::plain) {
        pen_.box(face, white.faded(0.04 + 0.1 * look.hover), radius);
        pen_.outline(face.grown(-1), theme_.quiet.faded(0.65 + 0.35 * look.hover), radius, 2);
    } else if (tone == Tone::solid) {
        pen_.box(face, mix(theme_.card, theme_.quiet, 0.2 * look.hover), radius);
    } else {
        pen_.box(face, mix(theme_.action, black, 0.12 * look.hover), radius);
    }
    focus_ring(face.grown(1.5), radius + 1.5, look);
    write(pen_, label, area.centre(),
          {std::min(23.0, area.size().y * 0.44), tone == Tone::primary ? white : theme_.text, Weight::bold,
           Align::centre, area.size().x - 26});
}

void Widgets::link(const Bounds& area, std::string_view label, std::function<void()> activate) {
    tile(area, std::move(activate));
    write(pen_, label, area.centre(), {17, theme_.quiet, Weight::bold, Align::centre, area.size().x - 12});
}

void Widgets::tab(const Bounds& area, std::string_view label, bool chosen, std::function<void()> activate) {
    plate(area, declare(area, {.activate = std::move(activate)}), 0);
    const TextStyle style{19, chosen ? theme_.highlight : theme_.quiet, chosen ? Weight::bold : Weight::regular,
                          Align::centre, area.size().x - 14};
    write(pen_, label, area.centre() - Vec2{0, 1}, style);
    if (chosen) {
        const Vec2 foot{area.centre().x, area.max.y - 6};
        const Vec2 half{text_width(pen_, label, style) / 2, 0};
        pen_.line(foot - half, foot + half, theme_.highlight, 2.5);
    }
}

void Widgets::chooser(const Bounds& area, std::string_view label, std::string_view value,
                      const std::function<void(int)>& adjust) {
    plate(area, declare(area, {.activate = [adjust] { adjust(1); }, .adjust = adjust}), 0);
    row_label(area, label);
    const double width = area.size().x * value_share;
    const Vec2 middle{area.max.x - width / 2, area.centre().y};
    write(pen_, value, middle, {row_text, theme_.text, Weight::bold, Align::centre, width - 76});
    for (const int side : {-1, 1}) {
        const Vec2 tip = middle + Vec2{side * (width / 2 - 16), 0};
        const Bounds target = Bounds::around(tip - Vec2{side * 12, 0}, {28, area.size().y / 2});
        const Menu::Look look = declare(target, {.activate = [adjust, side] { adjust(side); }, .pointer_only = true});
        pen_.lines({tip + Vec2{-7 * side, -7}, tip, tip + Vec2{-7 * side, 7}},
                   mix(theme_.quiet, theme_.highlight, look.hover), 3);
    }
}

void Widgets::field(const Bounds& area, std::string_view label, std::string_view value,
                    std::function<void()> activate) {
    tile(area, std::move(activate));
    row_label(area, label);
    const double width = area.size().x * value_share;
    const Bounds well =
        Bounds::around({area.max.x - width / 2, area.centre().y}, {width / 2 - 12, area.size().y / 2 - 5});
    pen_.box(well, black.faded(0.28), 8);
    write(pen_, value, well.centre(), {row_text - 1, theme_.text, Weight::bold, Align::centre, well.size().x - 16});
}

void Widgets::tile(const Bounds& area, std::function<void()> activate, double rest_opacity) {
    plate(area, declare(area, {.activate = std::move(activate)}), rest_opacity);
}

} // namespace engine
