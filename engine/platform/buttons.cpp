#include "engine/platform/buttons.hpp"

#include "engine/core/input.hpp"
#include "engine/core/text.hpp"

#include <SDL.h>

namespace engine {

bool is_button_name(const std::string& name) {
    if (name.starts_with("pad_")) {
        return SDL_GameControllerGetButtonFromString(name.substr(4).c_str()) != SDL_CONTROLLER_BUTTON_INVALID;
    }
    const bool is_ascii_sign = name.size() == 1 && name[0] > ' ' && name[0] <= '~';
    const bool is_mouse = name == pointer_button || name == "mouse_right";
    return is_ascii_sign || is_mouse || SDL_GetScancodeFromName(name.c_str()) != SDL_SCANCODE_UNKNOWN;
}

std::string key_name(int keycode, int scancode) {
    const bool is_ascii = keycode > 0 && keycode < 128;
    return lower_case(is_ascii ? SDL_GetKeyName(keycode) : SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode)));
}

std::string key_at(const std::string& position) {
    const SDL_Scancode scancode = SDL_GetScancodeFromName(position.c_str());
    return key_name(SDL_GetKeyFromScancode(scancode), scancode);
}

} // namespace engine
