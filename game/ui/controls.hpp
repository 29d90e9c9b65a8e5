#pragma once

#include "game/match/input.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Whether a control is one of the four directions, and still on the key that it came with. Those keys
/// go by their position, so that they lie together on any keyboard.
bool goes_by_position(Control control, const Settings& settings);

/// What an event's button is bound to. The mouse's buttons and the arrow keys need no binding.
std::optional<Control> control_of(const InputEvent& event, const Settings& settings);
/// Whether the event is of the mouse's main button or of a finger.
inline bool is_of_pointer(const InputEvent& event) {
    return event.name == engine::pointer_button || event.name == engine::second_finger;
}

bool presses_control(const InputEvent& event, Control control, const Settings& settings);

/// A button's name as a player knows it.
Phrase button_label(std::string_view button, const Words& words);
/// The button for a control on the device in use.
Phrase control_label(Control control, Ui& ui);
/// The device in use, as the keys of the language files name it.
std::string_view device_name(const Ui& ui);
/// How to jump, with the device in use and the chosen way of charging.
Phrase jump_prompt(Ui& ui);

/// Turns any device's input into controls, and keeps track of which are held.
class Controls {
public:
    /// A control is held by the first button pressed for it, and only that one lets it go.
    /// `touched` is the control whose button on the screen is under the pointer, if any.
    std::optional<Edge> read(const InputEvent& event, const Settings& settings, std::optional<Control> touched);
    void release_all();

    [[nodiscard]] bool held(Control control) const { return !holders_.at(static_cast<std::size_t>(control)).empty(); }
    /// From the directions held and the stick, with y up.
    [[nodiscard]] Vec2 lean() const;

private:
    std::array<std::string, control_names.size()> holders_;
    Vec2 stick_{0, 0};
};

} // namespace hopstone
