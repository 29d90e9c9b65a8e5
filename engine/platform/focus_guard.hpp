#pragma once

#include "engine/platform/native.hpp"
#include "engine/platform/window.hpp"

namespace engine {

/// Undoes what a change of focus does to SDL's input. SDL makes up releases just before the focus
/// goes, takes a key that is held through its return for a fresh press, and drops the mouse's next
/// press if its release went to another window.
class FocusGuard {
public:
    using Events = std::vector<InputEvent>;

    explicit FocusGuard(const Window& window) : window_(window) {}

    /// Call before each pump of SDL's events.
    void begin_poll();
    /// Call after it, to add the press that SDL dropped, if there was one.
    void add_dropped_press(Millis now, Events& events);

    void gained();
    /// `events` are those of this pump so far.
    void lost(Events& events);
    /// Adds a press, repeat or release of the keyboard or the mouse.
    void add(InputEvent event, Events& events);

    [[nodiscard]] bool is_anything_held() const { return !held_.empty(); }

private:
    enum class Pointer : std::uint8_t { in_step, stuck_and_down, stuck_and_up, stuck_and_pressed };

    const Window& window_;
    std::vector<std::string> held_;
    bool just_gained_ = false;
    /// Down when the focus came back, and ever since.
    KeySet carried_keys_;
    Pointer pointer_ = Pointer::in_step;
};

} // namespace engine
