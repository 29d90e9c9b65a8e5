#include "engine/platform/focus_guard.hpp"

#include <SDL.h>

namespace engine {

void FocusGuard::begin_poll() {
    just_gained_ = false;
    if (carried_keys_.any()) {
        carried_keys_ &= keys_down(window_.handle());
    }
    if (pointer_ == Pointer::in_step) {
        return;
    }
    const bool is_down = (SDL_GetGlobalMouseState(nullptr, nullptr) & SDL_BUTTON_LMASK) != 0;
    if (is_down) {
        pointer_ = pointer_ == Pointer::stuck_and_up ? Pointer::stuck_and_pressed : Pointer::stuck_and_down;
    } else {
        pointer_ = Pointer::stuck_and_up;
    }
}

void FocusGuard::add_dropped_press(Millis now, Events& events) {
    // The click that brings the focus back does nothing else.
    const bool is_ours = SDL_GetMouseFocus() != nullptr && SDL_GetKeyboardFocus() != nullptr && !just_gained_;
    if (pointer_ == Pointer::stuck_and_pressed && is_ours) {
        int x = 0;
        int y = 0;
        SDL_GetMouseState(&x, &y);
        add({InputEvent::Type::press, Device::mouse, std::string(pointer_button), now, window_.to_pixels(x, y)},
            events);
    }
}

void FocusGuard::gained() {
    just_gained_ = true;
    carried_keys_ = keys_down(window_.handle());
}

void FocusGuard::lost(Events& events) {
    const auto last_press = std::find_if(events.rbegin(), events.rend(), [](const InputEvent& event) {
        return event.type == InputEvent::Type::press || event.type == InputEvent::Type::repeat;
    });
    const auto is_release = [](const InputEvent& event) { return event.type == InputEvent::Type::release; };
    events.erase(std::remove_if(last_press.base(), events.end(), is_release), events.end());

    if (std::ranges::find(held_, pointer_button) != held_.end()) {
        pointer_ = Pointer::stuck_and_down;
    }
    held_.clear();
}

void FocusGuard::add(InputEvent event, Events& events) {
    if (event.name == pointer_button) {
        const bool was_too_brief_to_see = pointer_ == Pointer::stuck_and_up && event.type == InputEvent::Type::release;
        if (was_too_brief_to_see && SDL_GetKeyboardFocus() != nullptr && !just_gained_) {
            events.push_back({InputEvent::Type::press, Device::mouse, event.name, event.time, event.value});
        }
        pointer_ = Pointer::in_step;
    } else if (event.device == Device::keyboard && event.type == InputEvent::Type::press) {
        const bool was_carried = carried_keys_.any() && keys_down(window_.handle()) == carried_keys_;
        event.type = just_gained_ || was_carried ? InputEvent::Type::repeat : InputEvent::Type::press;
    }
    std::erase(held_, event.name);
    if (event.type != InputEvent::Type::release) {
        held_.push_back(event.name);
    }
    events.push_back(std::move(event));
}

} // namespace engine
