#include "engine/platform/native.hpp"

#include <utility>
#include <windows.h>

namespace engine {

// A message's own time moves in steps of 10 to 16 ms, which is too coarse for a hold.
bool gives_stamps() {
    return false;
}

std::optional<Stamp> stamp_in(const SDL_Event& /*event*/) {
    return std::nullopt;
}

KeySet keys_down(SDL_Window* /*window*/) {
    KeySet keys;
    // The numbers before it are the mouse's buttons.
    for (int key = VK_BACK; std::cmp_less(key, keys.size()); ++key) {
        keys[static_cast<std::size_t>(key)] = GetAsyncKeyState(key) < 0;
    }
    return keys;
}

std::optional<bool> is_shown_fullscreen(SDL_Window* /*window*/) {
    return std::nullopt;
}

} // namespace engine
