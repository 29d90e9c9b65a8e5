#include "engine/ui/press_guard.hpp"

namespace engine {
namespace {

/// A mouse that has gone further than this many pixels was aimed again.
constexpr double double_click_reach = 40;

bool repeats(const InputEvent& first, const InputEvent& second) {
    if (first.device == Device::touch && second.device == Device::touch) {
        return true;
    }
    const bool was_aimed_again =
        second.device == Device::mouse && length(second.value - first.value) > double_click_reach;
    return second.name == first.name && !was_aimed_again;
}

} // namespace

void PressGuard::note_change(Millis time) {
    disown_held_buttons();
    // Before the first press there is no earlier screen for one to be meant for.
    if (last_press_) {
        awaits_release_ = buttons_[last_press_->name] != Button::up;
        all_stray_until_ = time;
        repeat_stray_until_ = time + double_click_gap;
    }
}

void PressGuard::note_interruption(Millis time, Millis reading_time) {
    disown_held_buttons();
    lift();
    all_stray_until_ = time + reading_time;
}

void PressGuard::lift() {
    awaits_release_ = false;
    all_stray_until_ = 0;
    repeat_stray_until_ = 0;
}

void PressGuard::disown_held_buttons() {
    for (auto& [name, button] : buttons_) {
        button = button == Button::up ? Button::up : Button::stray;
    }
}

// The releases may go to another window, and the press that comes back is not the second of a double click.
void PressGuard::forget_presses() {
    buttons_.clear();
    last_press_.reset();
    awaits_release_ = false;
}

bool PressGuard::admit(const InputEvent& event) {
    using Type = InputEvent::Type;
    switch (event.type) {
    case Type::press: return admit_press(event);
    case Type::release: return admit_release(event);
    case Type::repeat: return buttons_[event.name] != Button::stray;
    case Type::interrupt: forget_presses(); return true;
    default: return true;
    }
}

bool PressGuard::admit_press(const InputEvent& press) {
    const bool is_second_click = last_press_ && press.time < repeat_stray_until_ && repeats(*last_press_, press);
    const bool is_stray = is_second_click || press.time < all_stray_until_;
    buttons_[press.name] = is_stray ? Button::stray : Button::admitted;
    if (!is_stray) {
        last_press_ = press;
        lift();
    }
    return !is_stray;
}

bool PressGuard::admit_release(const InputEvent& release) {
    if (awaits_release_ && release.name == last_press_->name) {
        awaits_release_ = false;
        repeat_stray_until_ = std::max(repeat_stray_until_, release.time + double_click_gap);
    }
    Button& button = buttons_[release.name];
    const bool was_stray = button == Button::stray;
    button = Button::up;
    return !was_stray;
}

} // namespace engine
