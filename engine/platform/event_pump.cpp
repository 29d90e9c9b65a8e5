#include "engine/platform/event_pump.hpp"

#include "engine/core/text.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/x11_event.hpp"

#include <SDL.h>

#include <utility>

namespace engine {
namespace {

using Type = InputEvent::Type;

Device pointer_device(Uint32 which) {
    return which == SDL_TOUCH_MOUSEID ? Device::touch : Device::mouse;
}

/// By what is printed on it, or by its place on a keyboard whose letters are not Latin.
std::string key_name(const SDL_Keysym& key) {
    return lower_case(key.sym < 128 ? SDL_GetKeyName(key.sym) : SDL_GetScancodeName(key.scancode));
}

} // namespace

EventPump::EventPump(const Window& window)
    : window_(window), on_x11_(std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
    SDL_EventState(SDL_SYSWMEVENT, on_x11_ ? SDL_ENABLE : SDL_DISABLE);
}

void EventPump::poll(Events& events) {
    just_focused_ = false;
    SDL_PumpEvents();
    now_ = static_cast<Millis>(wall_clock());
    for (SDL_Event event{}; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        translate(event, events);
    }
}

Vec2 EventPump::to_pixels(int x, int y) const {
    return Vec2{x + 0.5, y + 0.5} * window_.pixels() / window_.size();
}

void EventPump::translate(const SDL_Event& event, Events& events) {
    switch (event.type) {
    case SDL_SYSWMEVENT: read_x11(event, events); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(event, events); break;
    case SDL_WINDOWEVENT: read_window(event, events); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (!on_x11_ || event.button.which == SDL_TOUCH_MOUSEID) {
            const Type type = event.type == SDL_MOUSEBUTTONDOWN ? Type::press : Type::release;
            add_pointer_button(
                {type, pointer_device(event.button.which), {}, now_, to_pixels(event.button.x, event.button.y)},
                event.button.button, events);
        }
        break;
    case SDL_MOUSEMOTION:
        events.push_back(
            {Type::move, pointer_device(event.motion.which), {}, now_, to_pixels(event.motion.x, event.motion.y)});
        break;
    case SDL_MOUSEWHEEL:
        events.push_back({Type::wheel, Device::mouse, {}, now_, {event.wheel.x, event.wheel.y}});
        break;
    case SDL_TEXTINPUT: events.push_back({Type::text, Device::keyboard, event.text.text, now_}); break;
    case SDL_DROPTEXT:
    case SDL_DROPFILE:
        events.push_back({Type::drop, Device::mouse, event.drop.file, now_});
        SDL_free(event.drop.file);
        break;

    case SDL_QUIT: events.push_back({.type = Type::quit, .time = now_}); break;
    default: gamepads_.translate(event, now_, events); break;
    }
}

// Mouse buttons come straight from X, because SDL drops the next press after a release that went
// to another window.
void EventPump::read_x11(const SDL_Event& event, Events& events) {
    const auto raw = read_x11_event(event);
    key_time_.reset();
    if (!raw) {
        return;
    }
    const auto stamp = raw->stamp;
    const Millis time = stamp ? x11_clock_.translate(*stamp, now_, !held_.empty()) : now_;
    if (raw->kind == X11Event::Kind::keys_down) {
        down_before_focus_ = raw->keys_down;
    } else if (raw->kind == X11Event::Kind::key_release) {
        down_before_focus_.reset(raw->button);
        key_time_ = time;
    } else if (raw->kind == X11Event::Kind::key_press) {
        // SDL takes the first repeat of a key that came in held for a fresh press.
        key_time_ = down_before_focus_[raw->button] ? std::nullopt : std::optional(time);
    } else if (raw->kind != X11Event::Kind::other) {
        const Type type = raw->kind == X11Event::Kind::button_press ? Type::press : Type::release;
        add_pointer_button({type, Device::mouse, {}, time, to_pixels(raw->x, raw->y)}, raw->button, events);
    }
}

void EventPump::read_key(const SDL_Event& event, Events& events) {
    // SDL makes up releases just before focus goes, and presses for keys that are down when it returns.
    const auto time = std::exchange(key_time_, std::nullopt);
    const bool down = event.type == SDL_KEYDOWN;
    const bool at_change_of_focus = down ? just_focused_ : SDL_GetKeyboardFocus() == nullptr;
    const bool made_up = on_x11_ ? !time : at_change_of_focus;
    if (made_up) {
        return;
    }
    const Type stroke = event.key.repeat != 0 ? Type::repeat : Type::press;
    const Type type = down ? stroke : Type::release;
    const auto with = [&](unsigned modifiers) { return (event.key.keysym.mod & modifiers) != 0; };
    add_button({type,
                Device::keyboard,
                key_name(event.key.keysym),
                time.value_or(now_),
                {0, 0},
                with(KMOD_ALT),
                with(KMOD_CTRL) || with(KMOD_GUI),
                with(KMOD_SHIFT)},
               events);
}

void EventPump::read_window(const SDL_Event& event, Events& events) {
    const Uint8 what = event.window.event;
    just_focused_ = just_focused_ || what == SDL_WINDOWEVENT_FOCUS_GAINED;
    const bool lost = what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED;
    if (lost) {
        held_.clear();
    }
    events.push_back({.type = lost ? Type::interrupt : Type::expose, .time = now_});
}

void EventPump::add_pointer_button(InputEvent event, unsigned button, Events& events) {
    if (button == SDL_BUTTON_LEFT || button == SDL_BUTTON_RIGHT) {
        event.name = button == SDL_BUTTON_LEFT ? pointer_button : "mouse_right";
        add_button(std::move(event), events);
    }
}

void EventPump::add_button(InputEvent event, Events& events) {
    std::erase(held_, event.name);
    if (event.type != Type::release) {
        held_.push_back(event.name);
    }
    events.push_back(std::move(event));
}

} // namespace engine
