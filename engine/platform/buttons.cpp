#include "engine/platform/buttons.hpp"

#include "engine/core/input.hpp"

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

} // namespace engine
