#pragma once

#include "engine/core/math.hpp"

#include <cstdint>
#include <string>

namespace engine {

enum class Device : std::uint8_t { mouse, keyboard, touch, gamepad };

struct InputEvent {
    enum class Type : std::uint8_t {
        press,
        release,
        /// A held key's auto-repeat.
        repeat,
        move,
        wheel,
        stick,
        text,
        /// What an input method has so far, in place of what it had before. Empty once it is done.
        composition,
        /// A page's own field holds this text, in place of all that it held before. The value's x is its caret.
        whole_text,
        drop,
        /// Focus or a gamepad was lost. No release will follow for whatever was held.
        interrupt,
        /// The window must be drawn again.
        expose,
        quit,
    };

    Type type = Type::expose;
    Device device = Device::keyboard;
    /// The button ("space", "mouse_left", "pad_a"), the text typed, or the path or text dropped.
    std::string name{};
    /// When it happened, on the wall clock.
    Millis time = 0;
    /// The pointer in pixels, the wheel's turn, or the stick's lean with y up.
    Vec2 value{0, 0};
    bool alt = false;
    bool control = false;
    bool shift = false;
    /// The id of the gamepad that sent the event, which lasts while that stays plugged in.
    int gamepad = 0;
    /// For a key, the name that a US keyboard has in its place.
    std::string position{};

    [[nodiscard]] bool presses(std::string_view button) const { return type == Type::press && name == button; }
    [[nodiscard]] bool strikes(std::string_view button) const {
        return (type == Type::press || type == Type::repeat) && name == button;
    }
};

/// The name of the left mouse button, and of a touch.
inline constexpr std::string_view pointer_button = "mouse_left";
/// The name of a touch that begins while another is held. Its moves have this name too, where the pointer's have none.
inline constexpr std::string_view second_finger = "second_finger";
/// The name of a browser's or a phone's own Back.
inline constexpr std::string_view back_button = "system_back";

} // namespace engine
