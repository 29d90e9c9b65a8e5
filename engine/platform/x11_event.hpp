#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

union SDL_Event;

namespace engine {

/// What matters of an X input event. Xlib's header defines too many common words to include widely.
struct X11Event {
    enum class Kind : std::uint8_t { key_press, key_release, button_press, button_release, keys_down, other };
    Kind kind = Kind::other;
    std::optional<std::uint32_t> stamp;
    /// The number of the button or key.
    unsigned button = 0;
    int x = 0;
    int y = 0;
    /// By their numbers. X lists them when the window gets the focus.
    std::bitset<256> keys_down{};
};

/// From an SDL_SYSWMEVENT. Nothing if it is not X input.
std::optional<X11Event> read_x11_event(const SDL_Event& event);

} // namespace engine
