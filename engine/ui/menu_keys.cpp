// What keys and gamepads do to a menu.

#include "engine/ui/menu.hpp"

#include <algorithm>

namespace engine {
namespace {

/// In the interface's units.
constexpr double arrow_step = 72;
/// The part of a list's height that one key may scroll by, so that no text is skipped.
constexpr double page_share = 0.85;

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
    return event.presses("escape") || event.presses("pad_b") || event.presses(back_button);
}

Menu::Response Menu::handle_keys(const InputEvent& event) {
    if (const Vec2 direction = menu_direction(event); direction != Vec2{0, 0}) {
        return steer(direction);
    }
    if (event.strikes("tab")) {
        return cycle(event.shift);
    }
    if (Widget* list = event.strikes("pagedown") || event.strikes("pageup") ? keyed_list() : nullptr) {
        scroll_by(*list, (event.name == "pageup" ? -page_share : page_share) * list->geometry.box.size().y);
        return Response::absorbed;
    }
    const Widget* control = confirms(event) ? focused() : nullptr;
    if (control == nullptr || !control->activate) {
        return Response::ignored;
    }
    control->activate();
    return Response::activated;
}

Menu::Response Menu::use(std::string_view id, ControlUse how) {
    const Item* item = item_of(id);
    if (item == nullptr) {
        return Response::ignored;
    }
    Widget& widget = *item->widget;
    if (how == ControlUse::focus || how == ControlUse::unfocus) {
        has_steered_ = true;
        how == ControlUse::focus ? focus(id) : clear_focus();
        return Response::absorbed;
    }
    if (how != ControlUse::activate && widget.adjust) {
        widget.adjust(how == ControlUse::more ? 1 : -1);
    } else if (widget.activate) {
        widget.activate();
    } else if (!scroll_by(widget, page_share * widget.geometry.box.size().y)) {
        scroll_by(widget, -widget.geometry.scrolled);
    }
    return Response::activated;
}

Widget* Menu::keyed_list() const {
    if (const Item* focus = item_of(focus_); focus != nullptr && focus->list != nullptr) {
        return focus->list;
    }
    const auto found =
        std::ranges::find_if(items_, [](const Item& item) { return item.widget->geometry.scroll_range > 0; });
    return found != items_.end() ? found->widget : nullptr;
}

// The focus goes through the whole of a list before it leaves, and comes into one only where that is in view.
const Menu::Item* Menu::next_towards(const Item& from, Vec2 direction) const {
    const Bounds& start = from.widget->geometry.box;
    const Item* best = nullptr;
    std::pair<bool, double> least_cost;
    for (const Item& item : items_) {
        const Bounds& box = item.widget->geometry.box;
        const Vec2 gap = box.nearest(start.centre()) - start.centre();
        const bool is_beyond = dot(gap, direction) >= std::abs(dot(start.size(), direction)) / 2 - 1;
        const bool is_elsewhere = item.list != from.list;
        const bool is_hidden = is_elsewhere && item.list != nullptr && !item.list->geometry.box.overlaps(box.grown(-1));
        // Straight ahead counts for more than near.
        const std::pair cost{is_elsewhere, dot(gap, direction) + 3 * std::abs(cross(gap, direction))};
        if (item.widget->is_control() && is_beyond && !is_hidden && (best == nullptr || cost < least_cost)) {
            best = &item;
            least_cost = cost;
        }
    }
    return best;
}

Menu::Response Menu::steer(Vec2 direction) {
    has_steered_ = true;
    const Item* from = item_of(focus_);
    if (from == nullptr) {
        focus_first();
        return focus_.empty() ? Response::ignored : Response::moved;
    }
    if (from->widget->adjust && direction.x != 0) {
        from->widget->adjust(direction.x > 0 ? 1 : -1);
        return Response::activated;
    }
    const Item* next = next_towards(*from, direction);
    if (Widget* list = direction.y != 0 ? keyed_list() : nullptr) {
        // Text between two controls, or past the last, is scrolled through a step at a time.
        const Bounds& view = list->geometry.box;
        const double page = page_share * view.size().y;
        const bool is_near = next != nullptr && next->list == list && std::abs(scroll_needed_for(*next)) <= page;
        const bool is_ahead = (view.centre().y - from->widget->geometry.box.centre().y) * direction.y > 0;
        const bool is_in_the_way = from->list == list || next == nullptr || is_ahead;
        const bool has_scrolled =
            !is_near && is_in_the_way && scroll_by(*list, direction.y * std::min(arrow_step * viewport_.scale, page));
        if (has_scrolled) {
            return Response::absorbed;
        }
    }
    if (next == nullptr) {
        return Response::absorbed;
    }
    focus(next->widget->id);
    return Response::moved;
}

Menu::Response Menu::cycle(bool backwards) {
    has_steered_ = true;
    const Item* from = item_of(focus_);
    if (from == nullptr) {
        focus_first();
        return focus_.empty() ? Response::ignored : Response::moved;
    }
    const std::size_t count = items_.size();
    auto index = static_cast<std::size_t>(from - items_.data());
    do {
        index = (index + (backwards ? count - 1 : 1)) % count;
    } while (!items_[index].widget->is_control() && &items_[index] != from);
    focus(items_[index].widget->id);
    return Response::moved;
}

} // namespace engine
