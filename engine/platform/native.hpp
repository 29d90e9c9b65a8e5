// What SDL does not tell, asked of the window system itself. No input depends on any of it.

#pragma once

#include "engine/core/input_stamps.hpp"

#include <bitset>
#include <optional>

union SDL_Event;
struct SDL_Window;

namespace engine {

using KeySet = std::bitset<256>;

/// Whether SDL_SYSWMEVENTs will bring stamps.
bool gives_stamps();
std::optional<Stamp> stamp_in(const SDL_Event& event);

/// The keys that are down, by the system's own codes. Empty where the system can't be asked.
KeySet keys_down(SDL_Window* window);

/// Whether the window manager has made it full screen, if that can be asked.
std::optional<bool> is_shown_fullscreen(SDL_Window* window);

} // namespace engine
