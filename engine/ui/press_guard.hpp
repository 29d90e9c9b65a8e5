#pragma once

#include "engine/core/input.hpp"

#include <map>
#include <optional>

namespace engine {

/// Decides which presses belong to the top screen. A press is stray if it began before that screen
/// opened, if it is the second half of the double click that opened it, or if it came before an
/// unasked screen could be read. A stray press's repeats and its release are stray too.
class PressGuard {
public:
    /// The longest gap in a double click, from the first release to the second press.
    static constexpr Millis double_click_gap = 350;

    /// Call when the top screen changes.
    void note_change(Millis time);
    /// Call in its place when a screen opens that the player did not ask for.
    void note_interruption(Millis time, Millis reading_time);
    /// Forgets the last change, so that the next press belongs to the top screen however soon it comes.
    void lift();

    /// Call once with each event, in order. Returns whether it belongs to the top screen.
    bool admit(const InputEvent& event);
    /// Gives the rest of a press to the top screen after all.
    void hand_over(const InputEvent& press) { buttons_[press.name] = Button::admitted; }

    /// From this time on every press is admitted, unless the screen changes again.
    [[nodiscard]] Millis guarded_until() const { return std::max(all_stray_until_, repeat_stray_until_); }

private:
    enum class Button : std::uint8_t { up, admitted, stray };

    bool admit_press(const InputEvent& press);
    bool admit_release(const InputEvent& release);
    void disown_held_buttons();
    void forget_presses();

    /// A button keeps its entry once it is up, so that play allocates nothing.
    std::map<std::string, Button> buttons_;
    /// The last press that was admitted.
    std::optional<InputEvent> last_press_;
    /// A key acts as it goes down, so the gap of its double click begins after the change.
    bool awaits_release_ = false;
    Millis all_stray_until_ = 0;
    Millis repeat_stray_until_ = 0;
};

} // namespace engine
