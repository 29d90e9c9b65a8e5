// What the mouse, the wheel and a finger do to a menu.

#include "engine/ui/menu.hpp"

#include <utility>

namespace engine {
namespace {

// Lengths are in the interface's units.
constexpr double wheel_step = 64;
/// A press that wanders less than this is still a click.
constexpr double swipe_threshold = 10;
constexpr double least_coasting_speed = 40;
/// A press on a list that runs faster than this only stops it.
constexpr double catching_speed = 300;
constexpr Seconds coasting_seconds = 0.3;
/// A finger that has rested this long does not fling.
constexpr Millis resting_time = 80;

std::string id_of(const Widget* widget) {
    return widget != nullptr ? widget->id : "";
}

} // namespace

Menu::Response Menu::handle_pointer(const InputEvent& event) {
    using Type = InputEvent::Type;
    if (event.type == Type::wheel) {
        Widget* under = list_at(pointer_);
        Widget* list = under != nullptr ? under : keyed_list();
        if (list == nullptr) {
            return Response::ignored;
        }
        scroll_by(*list, -event.value.y * wheel_step * viewport_.scale);
        hover_ = id_of(control_at(pointer_));
        return Response::absorbed;
    }
    pointer_ = event.value;
    if (event.type == Type::press) {
        return press(event);
    }
    return event.type == Type::release ? release(event) : move(event);
}

Menu::Response Menu::press(const InputEvent& event) {
    const bool catches_list = std::abs(swipe_.speed) > catching_speed * viewport_.scale;
    const Widget* control = catches_list ? nullptr : control_at(pointer_);
    const Widget* list = list_at(pointer_);
    pressed_ = hover_ = id_of(control);
    has_steered_ = false;
    swipe_ = {};
    if (control != nullptr && control->drag) {
        drag(*control, true);
    } else if (list != nullptr) {
        swipe_ = {.list = list->id, .start = pointer_.y, .last = pointer_.y, .last_time = event.time, .is_held = true};
    }
    return control != nullptr || list != nullptr ? Response::absorbed : Response::ignored;
}

Menu::Response Menu::move(const InputEvent& event) {
    if (const Widget* held = find(pressed_); held != nullptr && held->drag) {
        drag(*held, false);
        return Response::absorbed;
    }
    const Item* list = swipe_.is_held ? item_of(swipe_.list) : nullptr;
    const bool has_gone_far = std::abs(pointer_.y - swipe_.start) > swipe_threshold * viewport_.scale;
    if (list != nullptr && (swipe_.is_under_way || has_gone_far)) {
        const double by = swipe_.last - pointer_.y;
        const Seconds elapsed = static_cast<double>(std::max<Millis>(event.time - swipe_.last_time, 4)) / 1000;
        scroll_by(*list->widget, by);
        swipe_.speed = mix(swipe_.speed, by / elapsed, 0.6);
        swipe_.last = pointer_.y;
        swipe_.last_time = event.time;
        swipe_.is_under_way = true;
        pressed_.clear();
        hover_.clear();
        return Response::absorbed;
    }
    const std::string before = std::exchange(hover_, id_of(control_at(pointer_)));
    return !hover_.empty() && hover_ != before ? Response::moved : Response::ignored;
}

Menu::Response Menu::release(const InputEvent& event) {
    const bool has_swiped = swipe_.is_under_way;
    const bool flings = has_swiped && event.time - swipe_.last_time < resting_time;
    swipe_ = {.list = swipe_.list, .speed = flings ? swipe_.speed : 0};
    const Widget* pressed = find(pressed_);
    const Widget* under = control_at(pointer_);
    pressed_.clear();
    hover_ = event.device == Device::touch ? "" : id_of(under);
    if (pressed == nullptr || pressed != under || pressed->drag) {
        return has_swiped || pressed != nullptr ? Response::absorbed : Response::ignored;
    }
    int step = 0;
    for_each_widget(*pressed,
                    [&](const Widget& part) { step += part.geometry.box.contains(pointer_) ? part.step : 0; });
    if (step != 0) {
        pressed->adjust(step);
    } else {
        pressed->activate();
    }
    return Response::activated;
}

void Menu::let_go() {
    pressed_.clear();
    hover_.clear();
    swipe_ = {};
}

void Menu::drag(const Widget& control, bool begins) const {
    const Bounds& box = control.geometry.box;
    control.drag((pointer_ - box.min) / viewport_.scale, box.size() / viewport_.scale, begins);
}

void Menu::coast(Seconds elapsed) {
    if (swipe_.is_held || swipe_.speed == 0) {
        return;
    }
    const double kept = std::exp(-elapsed / coasting_seconds);
    const Item* list = item_of(swipe_.list);
    const bool has_moved = list != nullptr && scroll_by(*list->widget, swipe_.speed * coasting_seconds * (1 - kept));
    const bool is_too_slow = std::abs(swipe_.speed) < least_coasting_speed * viewport_.scale;
    swipe_.speed = (has_moved || elapsed == 0) && !is_too_slow ? swipe_.speed * kept : 0;
}

Widget* Menu::list_at(Vec2 pixel) const {
    Widget* innermost = nullptr;
    for (const Item& item : items_) {
        if (item.widget->geometry.scroll_range > 0 && is_shown_at(item, pixel)) {
            innermost = item.widget;
        }
    }
    return innermost;
}

} // namespace engine
