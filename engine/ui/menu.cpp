#include "engine/ui/menu.hpp"

#include <utility>

namespace engine {
namespace {

constexpr Seconds easing_seconds = 0.09;

Menu::Response activate(const Menu::Widget& widget) {
    if (widget.activate) {
        widget.activate();
    }
    return Menu::Response::activated;
}

std::optional<std::size_t> widget_at(Vec2 pixel, const Menu::Layout& widgets) {
    for (std::size_t i = widgets.size(); i-- > 0;) {
        if (widgets[i].area.contains(pixel)) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace

Vec2 menu_direction(const InputEvent& event) {
    const auto either = [&](std::string_view key, std::string_view pad, std::string_view stick) {
        return event.strikes(key) || event.strikes(pad) || event.strikes(stick) ? 1.0 : 0.0;
    };
    return {either("right", "pad_dpright", "stick_right") - either("left", "pad_dpleft", "stick_left"),
            either("down", "pad_dpdown", "stick_down") - either("up", "pad_dpup", "stick_up")};
}

bool confirms(const InputEvent& event) {
    return event.presses("return") || event.presses("keypad enter") || event.presses("space") || event.presses("pad_a");
}

bool goes_back(const InputEvent& event) {
    return event.presses("escape") || event.presses("pad_b");
}

void Menu::advance(Seconds elapsed) {
    const double change = clamp01(elapsed / easing_seconds);
    looks_.resize(std::max({looks_.size(), hover_.value_or(0) + 1, focus_.value_or(0) + 1}));
    for (std::size_t index = 0; index < looks_.size(); ++index) {
        Look& eased = looks_[index];
        eased.hover = clamp01(eased.hover + (hover_ == index ? change : -change));
        eased.focus = clamp01(eased.focus + (focus_ == index ? change : -change));
    }
}

Menu::Look Menu::look(std::size_t widget) const {
    Look found = widget < looks_.size() ? looks_[widget] : Look{};
    found.pressed = pressed_ == widget && hover_ == widget;
    return found;
}

Menu::Response Menu::handle(const InputEvent& event, const Layout& widgets) {
    const bool focus_is_gone = focus_ && *focus_ >= widgets.size();
    if (focus_is_gone && !widgets.empty()) {
        focus_ = 0;
    }
    if (event.type == InputEvent::Type::move || event.name == pointer_button) {
        return handle_pointer(event, widgets);
    }
    if (widgets.empty()) {
        return Response::ignored;
    }
    if (const Vec2 direction = menu_direction(event); direction != Vec2{0, 0}) {
        return steer(direction, widgets);
    }
    if (event.strikes("tab")) {
        return cycle(event.shift, widgets);
    }
    return confirms(event) && focus_ ? activate(widgets[*focus_]) : Response::ignored;
}

Menu::Response Menu::handle_pointer(const InputEvent& event, const Layout& widgets) {
    const auto before = std::exchange(hover_, widget_at(event.value, widgets));
    if (event.type == InputEvent::Type::press) {
        pressed_ = hover_;
        return hover_ ? Response::absorbed : Response::ignored;
    }
    if (event.type == InputEvent::Type::release) {
        const auto pressed = std::exchange(pressed_, std::nullopt);
        const bool clicked = pressed == hover_;
        if (event.device == Device::touch) {
            hover_.reset();
        }
        return pressed && clicked ? activate(widgets[*pressed]) : Response::ignored;
    }
    return hover_ && hover_ != before ? Response::moved : Response::ignored;
}

Menu::Response Menu::steer(Vec2 direction, const Layout& widgets) {
    if (!focus_) {
        return cycle(false, widgets);
    }
    const Widget& from = widgets[*focus_];
    if (from.adjust && direction.x != 0) {
        from.adjust(direction.x > 0 ? 1 : -1);
        return Response::activated;
    }
    std::optional<double> least;
    for (std::size_t i = 0; i < widgets.size(); ++i) {
        const Bounds& area = widgets[i].area;
        const Vec2 gap = area.nearest(from.area.centre()) - from.area.centre();
        // Straight ahead counts for more than near.
        const double cost = dot(gap, direction) + 3 * std::abs(cross(gap, direction));
        const bool beyond = dot(gap, direction) >= std::abs(dot(from.area.size(), direction)) / 2 - 1;
        const bool reachable = beyond && !widgets[i].pointer_only;
        if (reachable && (!least || cost < *least)) {
            least = cost;
            focus_ = i;
        }
    }
    return least ? Response::moved : Response::absorbed;
}

Menu::Response Menu::cycle(bool backwards, const Layout& widgets) {
    const std::size_t count = widgets.size();
    std::size_t index = focus_.value_or(backwards ? 0 : count - 1);
    for (std::size_t tried = 0; tried < count; ++tried) {
        index = (index + (backwards ? count - 1 : 1)) % count;
        if (!widgets[index].pointer_only) {
            focus_ = index;
            return Response::moved;
        }
    }
    return Response::ignored;
}

} // namespace engine
