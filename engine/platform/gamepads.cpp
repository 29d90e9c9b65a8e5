#include "engine/platform/gamepads.hpp"

#include <SDL.h>

namespace engine {
namespace {

using Type = InputEvent::Type;

bool attached(SDL_JoystickID pad) {
    return SDL_GameControllerGetAttached(SDL_GameControllerFromInstanceID(pad)) == SDL_TRUE;
}

} // namespace

void Gamepads::start() {
    subsystem_.emplace(SDL_INIT_GAMECONTROLLER);
}

// Pads that are still open are closed with the subsystem.
void Gamepads::translate(const SDL_Event& event, Millis now, std::vector<InputEvent>& events) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        const bool was_used = used_.erase(event.cdevice.which) > 0;
        if (was_used || event.cdevice.which == last_used_) {
            stick_ = {};
            events.push_back(
                {.type = Type::interrupt, .device = Device::gamepad, .time = now, .gamepad = event.cdevice.which});
        }
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        // Unplugging makes up a release for each held button, before it is reported itself.
        const char* name =
            SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button));
        if (attached(event.cbutton.which) && name != nullptr) {
            last_used_ = event.cbutton.which;
            used_.insert(event.cbutton.which);
            events.push_back({.type = event.cbutton.state == SDL_PRESSED ? Type::press : Type::release,
                              .device = Device::gamepad,
                              .name = std::string("pad_") + name,
                              .time = now,
                              .gamepad = event.cbutton.which});
        }
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        const double value = event.caxis.value / 32767.0;
        if (std::abs(value) > Stick::dead_zone) {
            last_used_ = event.caxis.which;
        }
        const Vec2 before = stick_.lean();
        const bool is_across = event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX;
        stick_.move(is_across ? Vec2{value, before.y} : Vec2{before.x, -value}, now, events);
    }
}

void Gamepads::rumble(double strength, Millis duration) const {
    if (SDL_GameController* pad = last_used_ ? SDL_GameControllerFromInstanceID(*last_used_) : nullptr) {
        const auto level = static_cast<Uint16>(clamp01(strength) * 0xffff);
        SDL_GameControllerRumble(pad, level, level, static_cast<Uint32>(duration));
    }
}

} // namespace engine
