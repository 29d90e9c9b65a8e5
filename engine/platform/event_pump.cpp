#include "engine/platform/event_pump.hpp"

#include "engine/core/text.hpp"
#include "engine/platform/buttons.hpp"
#include "engine/platform/system.hpp"

#include <SDL.h>

namespace engine {
namespace {

using Type = InputEvent::Type;

} // namespace

EventPump::EventPump(const Window& window) : window_(window), focus_(window), has_stamps_(gives_stamps()) {
    SDL_EventState(SDL_SYSWMEVENT, has_stamps_ ? SDL_ENABLE : SDL_DISABLE);
    events_.reserve(64);
}

std::span<const InputEvent> EventPump::poll() {
    const bool held = focus_.is_anything_held();
    events_.clear();
    focus_.begin_poll();
    SDL_PumpEvents();
    now_ = static_cast<Millis>(wall_clock());
    for (SDL_Event event{}; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        translate(event);
    }
    focus_.add_dropped_press(now_, events_);
    stamps_.apply(events_, held);
    return events_;
}

void EventPump::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_SYSWMEVENT:
        if (const auto stamp = has_stamps_ ? stamp_in(event) : std::nullopt) {
            stamps_.add(*stamp);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(event); break;
    case SDL_WINDOWEVENT: read_window(event); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: read_mouse_button(event); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: read_finger(event); break;
    case SDL_MOUSEMOTION:
        if (event.motion.which != SDL_TOUCH_MOUSEID) {
            events_.push_back({Type::move, Device::mouse, {}, now_, window_.to_pixels(event.motion.x, event.motion.y)});
        }
        break;
    case SDL_MOUSEWHEEL:
        events_.push_back({Type::wheel, Device::mouse, {}, now_, {event.wheel.x, event.wheel.y}});
        break;
    case SDL_TEXTINPUT: events_.push_back({Type::text, Device::keyboard, event.text.text, now_}); break;
    case SDL_TEXTEDITING: events_.push_back({Type::composition, Device::keyboard, event.edit.text, now_}); break;
    case SDL_TEXTEDITING_EXT:
        events_.push_back({Type::composition, Device::keyboard, event.editExt.text, now_});
        SDL_free(event.editExt.text);
        break;
    case SDL_DROPTEXT:
    case SDL_DROPFILE:
        events_.push_back({Type::drop, Device::mouse, event.drop.file, now_});
        SDL_free(event.drop.file);
        break;
    case SDL_AUDIODEVICEADDED: new_audio_device_ = true; break;
    case SDL_QUIT: events_.push_back({.type = Type::quit, .time = now_}); break;
    default: gamepads_.translate(event, now_, events_); break;
    }
}

void EventPump::read_key(const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    const Type stroke = event.key.repeat != 0 ? Type::repeat : Type::press;
    const auto with = [&](unsigned modifiers) { return (key.mod & modifiers) != 0; };
    focus_.add({.type = event.type == SDL_KEYDOWN ? stroke : Type::release,
                .device = Device::keyboard,
                .name = key_name(key.sym, key.scancode),
                .time = now_,
                .alt = with(KMOD_ALT),
                .control = with(KMOD_CTRL) || with(KMOD_GUI),
                .shift = with(KMOD_SHIFT),
                .position = lower_case(SDL_GetScancodeName(key.scancode))},
               events_);
}

// SDL reports the first finger as a mouse too.
void EventPump::read_mouse_button(const SDL_Event& event) {
    const SDL_MouseButtonEvent& click = event.button;
    const bool is_known = click.button == SDL_BUTTON_LEFT || click.button == SDL_BUTTON_RIGHT;
    if (is_known && click.which != SDL_TOUCH_MOUSEID) {
        focus_.add({.type = event.type == SDL_MOUSEBUTTONDOWN ? Type::press : Type::release,
                    .device = Device::mouse,
                    .name = std::string(click.button == SDL_BUTTON_LEFT ? pointer_button : "mouse_right"),
                    .time = now_,
                    .value = window_.to_pixels(click.x, click.y),
                    .control = (SDL_GetModState() & KMOD_CTRL) != 0,
                    .shift = (SDL_GetModState() & KMOD_SHIFT) != 0},
                   events_);
    }
}

void EventPump::read_finger(const SDL_Event& event) {
    const SDL_TouchFingerEvent& touch = event.tfinger;
    const SDL_TouchDeviceType surface = SDL_GetTouchDeviceType(touch.touchId);
    const bool is_trackpad =
        surface == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || surface == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    const bool lands = event.type == SDL_FINGERDOWN;
    auto* const finger =
        std::ranges::find(fingers_, lands ? std::nullopt : std::optional<std::int64_t>(touch.fingerId));
    if (is_trackpad || finger == fingers_.end()) {
        return;
    }
    const bool is_pointer = finger == fingers_.begin();
    const Vec2 place = Vec2{touch.x, touch.y} * window_.pixels();
    if (event.type != SDL_FINGERMOTION) {
        *finger = lands ? std::optional<std::int64_t>(touch.fingerId) : std::nullopt;
        events_.push_back({lands ? Type::press : Type::release, Device::touch,
                           std::string(is_pointer ? pointer_button : second_finger), now_, place});
    } else {
        events_.push_back({Type::move, Device::touch, std::string(is_pointer ? "" : second_finger), now_, place});
    }
}

void EventPump::read_window(const SDL_Event& event) {
    const Uint8 what = event.window.event;
    const bool lost = what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED;
    if (lost) {
        focus_.lost(events_);
        fingers_ = {};
    } else if (what == SDL_WINDOWEVENT_FOCUS_GAINED) {
        focus_.gained();
    }
    events_.push_back({.type = lost ? Type::interrupt : Type::expose, .time = now_});
}

} // namespace engine
