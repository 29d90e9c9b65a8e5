#include "engine/ui/widget.hpp"

namespace engine {

std::string_view name_of(Role role) {
    switch (role) {
    case Role::group: break;
    case Role::list: return "list";
    case Role::heading: return "heading";
    case Role::text: return "text";
    case Role::image: return "image";
    case Role::button: return "button";
    case Role::tab: return "tab";
    case Role::chooser: return "chooser";
    case Role::toggle: return "toggle";
    case Role::field: return "field";
    case Role::slider: return "slider";
    }
    return "group";
}

Widget::Widget() = default;
Widget::Widget(const Widget& other) = default; // NOLINT(misc-no-recursion): no deeper than a screen's own widgets
Widget::Widget(Widget&& other) noexcept = default;
Widget& Widget::operator=(const Widget& other) = default; // NOLINT(misc-no-recursion): likewise
Widget& Widget::operator=(Widget&& other) noexcept = default;
Widget::~Widget() = default;

bool Widget::is_empty() const {
    const bool takes_room = growth > 0 || least_size != Vec2{0, 0};
    return children.empty() && text.empty() && !paint && !is_control() && !takes_room;
}

void Widget::add(Widget child) {
    if (!child.is_empty()) {
        children.push_back(std::move(child));
    }
}

Widget Widget::with_id(std::string_view name) && {
    id = name;
    return std::move(*this);
}

Widget Widget::labelled(std::string_view name) && {
    label = name;
    return std::move(*this);
}

Widget Widget::with_skin(Skin look) && {
    skin = look;
    return std::move(*this);
}

Widget Widget::with_ink(Ink colour) && {
    ink = colour;
    return std::move(*this);
}

Widget Widget::aligned(Align side) && {
    align = side;
    return std::move(*this);
}

Widget Widget::centred() && {
    return std::move(*this).aligned(Align::centre);
}

Widget Widget::chosen(bool is_so) && {
    is_chosen = is_so;
    return std::move(*this);
}

Widget Widget::painted(Painter painter) && {
    paint = std::move(painter);
    return std::move(*this);
}

Widget Widget::padded(Vec2 margins) && {
    padding = margins;
    return std::move(*this);
}

Widget Widget::spaced(double between) && {
    gap = between;
    return std::move(*this);
}

Widget Widget::at_least(Vec2 size) && {
    least_size = size;
    return std::move(*this);
}

Widget Widget::at_most_wide(double width) && {
    most_size.x = width;
    return std::move(*this);
}

Widget Widget::at_most_tall(double height) && {
    most_size.y = height;
    return std::move(*this);
}

Widget Widget::with_width(double width) && {
    least_size.x = most_size.x = width;
    return std::move(*this);
}

Widget Widget::grown(double share) && {
    growth = share;
    return std::move(*this);
}

Widget Widget::placed(Place across) && {
    place = across;
    return std::move(*this);
}

Widget Widget::packed(Place along) && {
    packing = along;
    return std::move(*this);
}

Widget Widget::unbroken() && {
    resists_wrapping = true;
    return std::move(*this);
}

Widget Widget::focused_first(FirstFocus readiness) && {
    first_focus = readiness;
    return std::move(*this);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a screen's own widgets
std::string label_of(const Widget& widget) {
    if (!widget.label.empty()) {
        return widget.label;
    }
    std::string whole = widget.text;
    for (const Widget& child : widget.children) {
        const std::string part = label_of(child);
        whole += whole.empty() || part.empty() ? part : ", " + part;
    }
    return whole;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a screen's own widgets
void for_each_widget(const Widget& root, const std::function<void(const Widget&)>& visit) {
    visit(root);
    for (const Widget& child : root.children) {
        for_each_widget(child, visit);
    }
}

} // namespace engine
