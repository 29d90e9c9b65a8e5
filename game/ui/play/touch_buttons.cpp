#include "game/ui/play/touch_buttons.hpp"

#include "engine/draw/lettering.hpp"

namespace hopstone {
namespace {

/// From the middle of the pad that pushes the ball to each of its buttons.
constexpr double pad_reach = 50;

Vec2 pad_middle(Vec2 page) {
    return page - 104.0;
}

void draw_pad(const Page& page, const Words& words) {
    const Pen pen = page.pen.at(pad_middle(page.size));
    pen.disc({0, 0}, pad_reach + 30, palette::plum.faded(0.82));
    engine::write(pen, words["play.push"], {0, 0}, {16, palette::gold, Weight::bold, Align::centre, 50});
}

void draw_sign(const Pen& pen, Control control, const Words& words) {
    const auto arrow = [&](engine::Turns angle) {
        pen.at({0, 0}, angle).polygon({{-6, -9}, {8, 0}, {-6, 9}}, palette::cream);
    };
    switch (control) {
    case Control::up: return arrow(-0.25);
    case Control::down: return arrow(0.25);
    case Control::left: return arrow(0.5);
    case Control::right: return arrow(0);
    case Control::launch:
        return engine::write(pen, words["control.launch"], {0, 0},
                             {20, palette::cream, Weight::bold, Align::centre, 120});
    default:
        for (const double x : {-5.0, 5.0}) {
            pen.line({x, -7}, {x, 7}, palette::cream, 4.5);
        }
    }
}

} // namespace

std::optional<Bounds> TouchButtons::area_of(Control control, Vec2 page) const {
    const auto shown_if = [](bool shown, Vec2 centre, Vec2 half = {23, 23}) {
        return shown ? std::optional(Bounds::around(centre, half)) : std::nullopt;
    };
    const Vec2 hub = pad_middle(page);
    // Without the arrows, the two that set the notches keep to the corner.
    const Vec2 upright = arrows ? hub : Vec2{page.x - 48, page.y - 74};
    const Vec2 reach{0, arrows ? pad_reach : 26};
    switch (control) {
    case Control::pause: return shown_if(true, {page.x - 48, 48});
    case Control::up: return shown_if(arrows || notches, upright - reach);
    case Control::down: return shown_if(arrows || notches, upright + reach);
    case Control::left: return shown_if(arrows, hub - Vec2{pad_reach, 0});
    case Control::right: return shown_if(arrows, hub + Vec2{pad_reach, 0});
    case Control::launch: return shown_if(notches, {94, page.y - 48}, {70, 25});
    default: return std::nullopt;
    }
}

std::optional<Control> TouchButtons::at(Vec2 point, Vec2 page) const {
    for (std::size_t i = 0; i < control_names.size(); ++i) {
        const auto area = area_of(static_cast<Control>(i), page);
        if (area && area->grown(3).contains(point)) {
            return static_cast<Control>(i);
        }
    }
    return std::nullopt;
}

void TouchButtons::draw(const Page& page, const Words& words, const Controls& controls) const {
    if (arrows) {
        draw_pad(page, words);
    }
    for (std::size_t i = 0; i < control_names.size(); ++i) {
        const auto control = static_cast<Control>(i);
        if (const auto area = area_of(control, page.size)) {
            page.pen.box(area->grown(controls.held(control) ? -3 : 0),
                         mix(palette::plum, palette::lilac, controls.held(control) ? 0.4 : 0.1).faded(0.8), 24);
            draw_sign(page.pen.at(area->centre()), control, words);
        }
    }
}

} // namespace hopstone
