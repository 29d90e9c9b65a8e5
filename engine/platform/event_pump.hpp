#pragma once

#include "engine/platform/focus_guard.hpp"
#include "engine/platform/gamepads.hpp"

#include <array>
#include <utility>

namespace engine {

/// Turns SDL's events into input events that are timed as well as the system allows. Unless it has
/// stamps, an event's time is when it is read, so poll every millisecond.
class EventPump {
public:
    explicit EventPump(const Window& window);

    [[nodiscard]] Gamepads& gamepads() { return gamepads_; }
    [[nodiscard]] bool has_stamps() const { return has_stamps_; }
    /// Whether an audio device has been plugged in since this was last asked.
    bool take_new_audio_device() { return std::exchange(new_audio_device_, false); }

    /// What has happened since the last call.
    std::span<const InputEvent> poll();

private:
    void translate(const SDL_Event& event);
    void read_key(const SDL_Event& event);
    void read_mouse_button(const SDL_Event& event);
    void read_finger(const SDL_Event& event);
    void read_window(const SDL_Event& event);

    const Window& window_;
    Gamepads gamepads_;
    FocusGuard focus_;
    bool has_stamps_;
    InputStamps stamps_;
    std::vector<InputEvent> events_;
    Millis now_ = 0;
    /// The finger that acts as the pointer, and one more.
    std::array<std::optional<std::int64_t>, 2> fingers_;
    bool new_audio_device_ = false;
};

} // namespace engine
