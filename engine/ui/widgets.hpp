// The widget set: what screens are described with.

#pragma once

#include "engine/ui/widget.hpp"

namespace engine::ui {

using Action = std::function<void()>;

template <typename... Children> Widget column(Children... children) {
    Widget made;
    (made.add(std::move(children)), ...);
    return made;
}

template <typename... Children> Widget row(Children... children) {
    Widget made = column(std::move(children)...);
    made.flow = Flow::row;
    return made;
}

/// Up to `columns` equal cells to a line.
template <typename... Children> Widget grid(std::size_t columns, Children... children) {
    Widget made = column(std::move(children)...);
    made.flow = Flow::grid;
    made.columns = columns;
    return made;
}

/// Widgets of one width, on one line if they fit.
template <typename... Children> Widget equal_row(Children... children) {
    Widget made = grid(sizeof...(children), std::move(children)...);
    made.fills_lines = true;
    return made;
}

/// Scrolls when it has less height than its content wants.
Widget list(std::string_view id, Widget content);
/// Takes up spare room.
Widget spacer(double share = 1);
Widget divider();

Widget text(std::string_view words, double size = type_size::body);
Widget strong(std::string_view words, double size = type_size::body);
/// Quieter than text.
Widget note(std::string_view words, double size = type_size::small);
Widget heading(std::string_view words, double size = type_size::title);
Widget picture(Vec2 least_size, Widget::Painter paint);
/// A bar that is filled by a part from 0 to 1.
Widget progress_bar(double part, Ink ink = Ink::highlight);

Widget button(std::string_view id, std::string_view label, Action activate, Skin skin = Skin::button);
/// A round button with a picture. Its label shows beside it while it is pointed at.
Widget icon_button(std::string_view id, std::string_view label, Widget::Painter icon, Action activate,
                   Skin skin = Skin::link);
/// A button with any content.
Widget tile(std::string_view id, Widget content, Action activate);
Widget tab(std::string_view id, std::string_view label, bool is_chosen, Action activate);
Widget toggle(std::string_view id, std::string_view label, bool is_on, std::string_view state, Action activate);

inline constexpr double wide_value = 116;
inline constexpr double narrow_value = 56;
/// A label, and a value between arrows. The value's width is fixed, so that the arrows stay under the pointer.
Widget chooser(std::string_view id, std::string_view label, std::string_view value,
               const std::function<void(int)>& adjust, double value_width = wide_value);
/// A label, and a value that is changed by activating the row.
Widget value_row(std::string_view id, std::string_view label, std::string_view value, Action activate);
/// `part` is read each time that it is drawn, and `set` is given one from 0 to 1.
Widget slider(std::string_view id, std::string_view label, const std::function<double()>& part,
              const std::function<void(double)>& set);

/// The tip of an arrow that points `towards`.
void draw_chevron(const Pen& pen, Vec2 centre, Vec2 towards, const Colour& colour);

} // namespace engine::ui
