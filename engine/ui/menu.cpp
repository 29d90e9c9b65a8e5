#include "engine/ui/menu.hpp"

#include <utility>

namespace engine {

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

void Menu::begin(Seconds elapsed) {
    widgets_.clear();
    easing_ = clamp01(elapsed / 0.09);
}

Menu::Look Menu::add(Widget widget) {
    const std::size_t index = widgets_.size();
    widgets_.push_back(std::move(widget));
    looks_.resize(std::max(looks_.size(), widgets_.size()));
    Look& look = looks_[index];
    look.hover = clamp01(look.hover + (hover_ == index ? easing_ : -easing_));
    look.focus = clamp01(look.focus + (focus_ == index ? easing_ : -easing_));
    look.pressed = pressed_ == index && hover_ == index;
    return look;
}

Menu::Response Menu::handle(const InputEvent& event) {
    if (focus_ && *focus_ >= widgets_.size() && !widgets_.empty()) {
        focus_ = 0;
    }
    if (event.type == InputEvent::Type::move || event.name == pointer_button) {
        return handle_pointer(event);
    }
    if (widgets_.empty()) {
        return Response::ignored;
    }
    if (const Vec2 direction = menu_direction(event); direction != Vec2{0, 0}) {
        return steer(direction);
    }
    if (event.strikes("tab")) {
        return cycle(event.shift);
    }
    return confirms(event) && focus_ ? activate(*focus_) : Response::ignored;
}

Menu::Response Menu::handle_pointer(const InputEvent& event) {
    const auto before = std::exchange(hover_, widget_at(event.value));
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
        return pressed && clicked ? activate(*pressed) : Response::ignored;
    }
    return hover_ && hover_ != before ? Response::moved : Response::ignored;
}

Menu::Response Menu::steer(Vec2 direction) {
    if (!focus_) {
        return cycle(false);
    }
    const Widget from = widgets_[*focus_];
    if (from.adjust && direction.x != 0) {
        from.adjust(direction.x > 0 ? 1 : -1);
        return Response::activated;
    }
    double least = 1e18;
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
        const Bounds& area = widgets_[i].area;
        const Vec2 gap = area.nearest(from.area.centre()) - from.area.centre();
        // Straight ahead counts for more than near.
        const double cost = dot(gap, direction) + 3 * std::abs(cross(gap, direction));
        const bool beyond = dot(gap, direction) >= std::abs(dot(from.area.size(), direction)) / 2 - 1;
        if (beyond && cost < least && !widgets_[i].pointer_only) {
            least = cost;
            focus_ = i;
        }
    }
    return least < 1e18 ? Response::moved : Response::absorbed;
}

Menu::Response Menu::cycle(bool backwards) {
    const std::size_t count = widgets_.size();
    std::size_t index = focus_.value_or(backwards ? 0 : count - 1);
    for (std::size_t tried = 0; tried < count; ++tried) {
        index = (index + (backwards ? count - 1 : 1)) % count;
        if (!widgets_[index].pointer_only) {
            focus_ = index;
            return Response::moved;
        }
    }
    return Response::ignored;
}

Menu::Response Menu::activate(std::size_t widget) {
    if (const auto action = widgets_[widget].activate) {
        action();
    }
    return Response::activated;
}

std::optional<std::size_t> Menu::widget_at(Vec2 pixel) const {
    for (std::size_t i = widgets_.size(); i-- > 0;) {
        if (widgets_[i].area.contains(pixel)) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace engine
