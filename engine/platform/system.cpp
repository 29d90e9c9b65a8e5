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

std::string executable_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetBasePath(), &SDL_free);
    if (!path) {
        throw std::runtime_error(std::string("cannot find where the program is: ") + SDL_GetError());
    }
    return path.get();
}

std::vector<std::string> preferred_languages() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), &SDL_free);
    std::vector<std::string> codes;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        codes.emplace_back(locale->language);
    }
    return codes;
}

} // namespace engine
