#include "engine/platform/system.hpp"

#include <SDL.h>
#include <memory>
#include <stdexcept>

namespace engine {

double wall_clock() {
    return static_cast<double>(SDL_GetPerformanceCounter()) * 1000 / static_cast<double>(SDL_GetPerformanceFrequency());
}

void sleep_for(Millis duration) {
    SDL_Delay(static_cast<Uint32>(duration));
}

void wait_for_input(Millis duration) {
    SDL_WaitEventTimeout(nullptr, static_cast<int>(duration));
}

std::string executable_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetBasePath(), &SDL_free);
    if (!path) {
        throw std::runtime_error(std::string("cannot find where the program is: ") + SDL_GetError());
    }
    return path.get();
}

std::string system_name() {
    return SDL_GetPlatform();
}

std::string sdl_version() {
    SDL_version version{};
    SDL_GetVersion(&version);
    return std::to_string(version.major) + '.' + std::to_string(version.minor) + '.' + std::to_string(version.patch);
}

void show_error_box(const std::string& title, const std::string& text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), text.c_str(), nullptr);
}

Subsystem::Subsystem(std::uint32_t flag) : flag_(flag), open_(SDL_InitSubSystem(flag) == 0) {}

Subsystem::~Subsystem() {
    if (open_) {
        SDL_QuitSubSystem(flag_);
    }
}

} // namespace engine
