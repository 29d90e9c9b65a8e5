#include "engine/ui/widgets.hpp"

#include "engine/ui/widget_drawing.hpp"

namespace engine::ui {
namespace {

constexpr double bar_width = 4;

Widget as_control(Widget content, Role role, std::string_view id, Skin skin, Action activate) {
    content.role = role;
    content.id = id;
    content.skin = skin;
    content.activate = std::move(activate);
    content.least_size = {target_size, target_size};
    return content;
}

Widget row_label(std::string_view label) {
    return label.empty() ? Widget{} : text(label).padded({space::inset, space::tight}).grown();
}

Widget arrow(int step) {
    Widget made = picture({target_size, target_size}, [step](const Pen& pen, Vec2 size, const Theme& theme) {
        draw_chevron(pen, size / 2.0, {step, 0}, theme.quiet);
    });
    made.step = step;
    return made;
}

Widget::Painter switch_painter(bool is_on) {
    return [is_on](const Pen& pen, Vec2 size, const Theme& theme) {
        const Vec2 centre = size / 2.0;
        pen.line(centre - Vec2{10, 0}, centre + Vec2{10, 0}, is_on ? theme.good : theme.quiet.faded(0.35), 26);
        pen.disc(centre + Vec2{is_on ? 10 : -10, 0}, 10, is_on ? theme.card : theme.quiet);
    };
}

void draw_track(const Pen& pen, Vec2 from, Vec2 to, double part, const Colour& filled, const Theme& theme) {
    pen.line(from, to, theme.quiet.faded(0.25), bar_width);
    if (part > 0) {
        pen.line(from, mix(from, to, clamp01(part)), filled, bar_width);
    }
}

} // namespace

void draw_chevron(const Pen& pen, Vec2 centre, Vec2 towards, const Colour& colour) {
    const Vec2 back = centre - towards * 3.5;
    pen.lines({back + perp(towards) * 7.0, centre + towards * 3.5, back - perp(towards) * 7.0}, colour, 2.8);
}

Widget list(std::string_view id, Widget content) {
    Widget made = Widget().with_id(id);
    made.role = Role::list;
    made.add(std::move(content));
    return made;
}

Widget spacer(double share) {
    return Widget().grown(share);
}

Widget divider() {
    return picture({0, space::section}, [](const Pen& pen, Vec2 size, const Theme& theme) {
        pen.line({0, size.y / 2}, {size.x, size.y / 2}, theme.quiet.faded(0.35), 1.5);
    });
}

Widget text(std::string_view words, double size) {
    Widget made;
    made.role = Role::text;
    made.text = words;
    made.text_size = size;
    return made;
}

Widget strong(std::string_view words, double size) {
    Widget made = text(words, size);
    made.weight = Weight::bold;
    return made;
}

Widget note(std::string_view words, double size) {
    return text(words, size).with_ink(Ink::quiet);
}

Widget heading(std::string_view words, double size) {
    Widget made = strong(words, size).with_ink(Ink::highlight);
    made.role = Role::heading;
    return made;
}

Widget picture(Vec2 least_size, Widget::Painter paint) {
    Widget made = Widget().painted(std::move(paint)).at_least(least_size);
    made.role = Role::image;
    return made;
}

Widget progress_bar(double part, Ink ink) {
    return picture({target_size, bar_width}, [part, ink](const Pen& pen, Vec2 size, const Theme& theme) {
        const Vec2 start{bar_width / 2, size.y / 2};
        draw_track(pen, start, {size.x - start.x, start.y}, part, colour_of(ink, theme), theme);
    });
}

Widget button(std::string_view id, std::string_view label, Action activate, Skin skin) {
    Widget made = as_control(strong(label).centred().unbroken(), Role::button, id, skin, std::move(activate));
    made.padding = {skin == Skin::link ? space::gap : space::margin, space::tight};
    if (skin == Skin::primary) {
        made.ink = Ink::on_action;
        made.first_focus = FirstFocus::preferred;
    } else if (skin == Skin::link) {
        made.ink = Ink::quiet;
    }
    return made;
}

Widget icon_button(std::string_view id, std::string_view label, Widget::Painter icon, Action activate, Skin skin) {
    Widget made = Widget().labelled(label).painted(std::move(icon));
    made.text_size = type_size::small;
    return as_control(std::move(made), Role::button, id, skin, std::move(activate)).placed(Place::centre);
}

Widget tile(std::string_view id, Widget content, Action activate) {
    Widget padded = column(std::move(content)).padded({space::inset, space::gap}).packed(Place::centre);
    return as_control(std::move(padded), Role::button, id, Skin::tile, std::move(activate));
}

Widget tab(std::string_view id, std::string_view label, bool is_chosen, Action activate) {
    Widget made = strong(label).centred().unbroken().padded({space::inset, space::tight}).chosen(is_chosen);
    made.ink = is_chosen ? Ink::highlight : Ink::quiet;
    return as_control(std::move(made), Role::tab, id, Skin::tab, std::move(activate));
}

Widget toggle(std::string_view id, std::string_view label, bool is_on, std::string_view state, Action activate) {
    Widget knob = picture({target_size + space::section, target_size}, switch_painter(is_on)).labelled(state);
    Widget made = as_control(row(row_label(label), std::move(knob)).spaced(0).packed(Place::end), Role::toggle, id,
                             Skin::tile, std::move(activate));
    made.value = state;
    made.is_on = is_on;
    return made;
}

Widget chooser(std::string_view id, std::string_view label, std::string_view value,
               const std::function<void(int)>& adjust, double value_width) {
    Widget stepper = row(arrow(-1), strong(value).centred().with_width(value_width), arrow(1)).spaced(0);
    Widget made = as_control(row(row_label(label), std::move(stepper)).spaced(0).packed(Place::end), Role::chooser, id,
                             Skin::tile, [adjust] { adjust(1); });
    made.value = value;
    made.adjust = adjust;
    return made;
}

Widget value_row(std::string_view id, std::string_view label, std::string_view value, Action activate) {
    Widget shown = strong(value).aligned(Align::right);
    Widget onward = arrow(1);
    onward.step = 0;
    return as_control(row(row_label(label), std::move(shown), std::move(onward)).spaced(0).packed(Place::end),
                      Role::button, id, Skin::tile, std::move(activate));
}

Widget slider(std::string_view id, std::string_view label, const std::function<double()>& part,
              const std::function<void(double)>& set) {
    static constexpr double end_margin = space::inset;
    constexpr double key_step = 0.05;
    Widget made = as_control({}, Role::slider, id, Skin::none, {}).labelled(label);
    made.text_size = type_size::small;
    made.paint = [part](const Pen& pen, Vec2 size, const Theme& theme) {
        const Vec2 from{end_margin, size.y / 2};
        const Vec2 to{size.x - end_margin, size.y / 2};
        draw_track(pen, from, to, part(), theme.highlight, theme);
        pen.disc(mix(from, to, clamp01(part())), 8, theme.highlight);
    };
    made.drag = [set](Vec2 point, Vec2 size, bool) {
        set(clamp01((point.x - end_margin) / (size.x - 2 * end_margin)));
    };
    made.adjust = [part, set](int by) { set(clamp01(part() + by * key_step)); };
    return made;
}

} // namespace engine::ui
