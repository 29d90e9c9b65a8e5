// A menu's tree, and what can be asked of it.

#include "engine/ui/menu.hpp"

#include "engine/ui/widgets.hpp"

#include <algorithm>

namespace engine {
namespace {

constexpr Seconds easing_seconds = 0.09;

bool hides_scene(Skin skin) {
    return skin == Skin::card || skin == Skin::dialog || skin == Skin::bar || skin == Skin::page;
}

} // namespace

void Menu::show(Widget content, const Viewport& viewport) {
    const bool has_resized = viewport != viewport_;
    viewport_ = viewport;
    root_ = ui::list("screen", std::move(content));
    lay_out(root_, viewport);
    items_.clear();
    collect(root_, nullptr);
    ++revision_;
    if (wants_focus_ || (!focus_.empty() && focused() == nullptr)) {
        focus_first();
    } else if (has_resized) {
        reveal(focus_);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a screen's own widgets
void Menu::collect(Widget& widget, Widget* list) {
    items_.push_back({&widget, list});
    const bool scrolls = widget.geometry.scroll_range > 0;
    if (const auto offset = scrolls ? scroll_offsets_.find(widget.id) : scroll_offsets_.end();
        offset != scroll_offsets_.end()) {
        scroll_to(widget, offset->second);
    }
    for (Widget& child : widget.children) {
        collect(child, scrolls ? &widget : list);
    }
}

Menu::Response Menu::handle(const InputEvent& event) {
    using Type = InputEvent::Type;
    if (event.type == Type::interrupt) {
        let_go();
        return Response::ignored;
    }
    const bool is_pointers =
        event.name == pointer_button || event.type == Type::wheel || (event.type == Type::move && event.name.empty());
    return is_pointers ? handle_pointer(event) : handle_keys(event);
}

void Menu::advance(Seconds elapsed) {
    for (const std::string* id : {&hover_, &focus_, &pressed_}) {
        if (!id->empty() && !looks_.contains(*id)) {
            looks_.try_emplace(*id);
        }
    }
    const double change = clamp01(elapsed / easing_seconds);
    for (auto& [id, look] : looks_) {
        look.hover = clamp01(look.hover + (id == hover_ ? change : -change));
        look.focus = clamp01(look.focus + (id == focus_ ? change : -change));
        look.is_pressed = id == pressed_ && id == hover_;
    }
    std::erase_if(looks_, [this](const auto& entry) {
        return entry.second.hover == 0 && entry.second.focus == 0 && entry.first != hover_ && entry.first != focus_;
    });
    coast(elapsed);
}

void Menu::draw(const Pen& pen, const Theme& theme) const {
    draw_widgets(pen, root_, viewport_, theme, looks_);
    const Widget* pointed_at = hover_.empty() && has_steered_ ? focused() : find(hover_);
    const bool is_icon = pointed_at != nullptr && pointed_at->text.empty() && pointed_at->children.empty();
    if (is_icon && pointed_at->role == Role::button && pressed_.empty()) {
        draw_tooltip(pen, *pointed_at, viewport_, theme);
    }
}

void Menu::focus(std::string_view id) {
    focus_ = id;
    wants_focus_ = false;
    reveal(id);
}

void Menu::focus_first() {
    if (const Widget* first = first_control()) {
        focus(first->id);
    } else {
        wants_focus_ = true;
    }
}

void Menu::clear_focus() {
    focus_.clear();
    wants_focus_ = false;
}

void Menu::reveal(std::string_view id) {
    if (const Item* item = item_of(id); item != nullptr && item->list != nullptr) {
        scroll_by(*item->list, scroll_needed_for(*item));
    }
}

bool Menu::scroll_by(Widget& list, double pixels) {
    const double before = list.geometry.scrolled;
    scroll_to(list, before + pixels);
    scroll_offsets_[list.id] = list.geometry.scrolled;
    const bool has_moved = list.geometry.scrolled != before;
    revision_ += has_moved ? 1 : 0;
    return has_moved;
}

// A little of the next row shows too, as a sign that there is more.
double Menu::scroll_needed_for(const Item& item) const {
    if (item.list == nullptr) {
        return 0;
    }
    const Bounds& view = item.list->geometry.box;
    const Bounds& box = item.widget->geometry.box;
    const double margin = std::clamp((view.size().y - box.size().y) / 2, 0.0, space::section * viewport_.scale);
    return std::min(std::max(box.max.y + margin - view.max.y, 0.0), box.min.y - margin - view.min.y);
}

const Menu::Item* Menu::item_of(std::string_view id) const {
    const auto found = id.empty()
                           ? items_.end()
                           : std::ranges::find_if(items_, [id](const Item& item) { return item.widget->id == id; });
    return found != items_.end() ? &*found : nullptr;
}

const Widget* Menu::find(std::string_view id) const {
    const Item* item = item_of(id);
    return item != nullptr ? item->widget : nullptr;
}

const Widget* Menu::first_control() const {
    for (const FirstFocus readiness : {FirstFocus::preferred, FirstFocus::usual, FirstFocus::avoided}) {
        for (const Item& item : items_) {
            if (item.widget->is_control() && item.widget->first_focus == readiness) {
                return item.widget;
            }
        }
    }
    return nullptr;
}

bool Menu::is_shown_at(const Item& item, Vec2 pixel) const {
    const Bounds& view = item.list != nullptr ? item.list->geometry.box : viewport_.area;
    return item.widget->geometry.box.contains(pixel) && view.contains(pixel);
}

const Widget* Menu::control_at(Vec2 pixel) const {
    const auto found = std::ranges::find_if(
        items_, [&](const Item& item) { return item.widget->is_control() && is_shown_at(item, pixel); });
    return found != items_.end() ? found->widget : nullptr;
}

bool Menu::covers(Vec2 pixel) const {
    return std::ranges::any_of(items_, [&](const Item& item) {
        return (item.widget->is_control() || hides_scene(item.widget->skin)) && is_shown_at(item, pixel);
    });
}

void Menu::for_each_in_view(const std::function<void(const Widget&)>& visit) const {
    for (const Item& item : items_) {
        const Bounds view = (item.list != nullptr ? item.list->geometry.box : viewport_.area).grown(0.5);
        if (view.contains(item.widget->geometry.box.min) && view.contains(item.widget->geometry.box.max)) {
            visit(*item.widget);
        }
    }
}

} // namespace engine
