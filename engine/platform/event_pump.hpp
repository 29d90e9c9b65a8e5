#pragma once

#include "engine/core/device_clock.hpp"
#include "engine/core/input.hpp"
#include "engine/platform/gamepads.hpp"
#include "engine/platform/window.hpp"

#include <bitset>
#include <vector>

union SDL_Event;

namespace engine {

/// Turns SDL's events into input events that are timed as well as the system allows, and leaves out
/// the ones that SDL makes up. Off X11 an event's time is when it is read, so poll every millisecond.
class EventPump {
public:
    explicit EventPump(const Window& window);

    [[nodiscard]] Gamepads& gamepads() { return gamepads_; }

    /// Appends to `events`.
    void poll(std::vector<InputEvent>& events);

private:
    using Events = std::vector<InputEvent>;

    void translate(const SDL_Event& event, Events& events);
    void read_x11(const SDL_Event& event, Events& events);
    void read_key(const SDL_Event& event, Events& events);
    void read_window(const SDL_Event& event, Events& events);
    void add_pointer_button(InputEvent event, unsigned button, Events& events);
    void add_button(InputEvent event, Events& events);
    [[nodiscard]] Vec2 to_pixels(int x, int y) const;

    const Window& window_;
    Gamepads gamepads_;
    bool on_x11_;
    DeviceClock x11_clock_;
    Millis now_ = 0;
    /// The time of the X key event that SDL is about to report.
    std::optional<Millis> key_time_;
    std::bitset<256> down_before_focus_;
    bool just_focused_ = false;
    std::vector<std::string> held_;
};

} // namespace engine
