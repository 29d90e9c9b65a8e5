#include "engine/platform/subsystem.hpp"

#include <SDL.h>

namespace engine {

Subsystem::Subsystem(std::uint32_t flag) : flag_(flag), open_(SDL_InitSubSystem(flag) == 0) {}

Subsystem::~Subsystem() {
    if (open_) {
        SDL_QuitSubSystem(flag_);
    }
}

} // namespace engine
