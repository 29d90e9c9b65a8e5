#include "engine/platform/gamepads.hpp"

#include <SDL.h>

namespace engine {
namespace {

using Type = InputEvent::Type;

constexpr double dead_zone = 0.2;
constexpr double stick_press = 0.6;
constexpr double stick_release = 0.4;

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
        if (used_.erase(event.cdevice.which) > 0 || event.cdevice.which == last_used_) {
            stick_ = {0, 0};
            stick_button_ = {};
            events.push_back(
                {.type = Type::interrupt, .device = Device::gamepad, .time = now, .gamepad = event.cdevice.which});
        }
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        // Unplugging makes up a release for each held button, before it is reported itself.
        const char* name =
            SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button));
        if (attached(event.cbutton.which) && name != nullptr) {
            last_used_ = event.cbutton.which;
            used_.insert(last_used_);
            events.push_back({.type = event.cbutton.state == SDL_PRESSED ? Type::press : Type::release,
                              .device = Device::gamepad,
                              .name = std::string("pad_") + name,
                              .time = now,
                              .gamepad = last_used_});
        }
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        const double value = event.caxis.value / 32767.0;
        last_used_ = std::abs(value) > dead_zone ? event.caxis.which : last_used_;
        lean(event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX ? Vec2{value, stick_.y} : Vec2{stick_.x, -value}, now,
             events);
    }
}

void Gamepads::lean(Vec2 stick, Millis now, std::vector<InputEvent>& events) {
    const double amount = length(stick);
    if (amount > dead_zone || length(stick_) > dead_zone) {
        events.push_back({Type::stick, Device::gamepad, {}, now, amount > dead_zone ? stick : Vec2{0, 0}});
    }
    stick_ = stick;
    if (amount < stick_release) {
        stick_button_ = {};
    } else if (amount > stick_press && stick_button_.empty()) {
        const std::string_view across = stick.x > 0 ? "stick_right" : "stick_left";
        const std::string_view upright = stick.y > 0 ? "stick_up" : "stick_down";
        stick_button_ = std::abs(stick.x) > std::abs(stick.y) ? across : upright;
        events.push_back({Type::repeat, Device::gamepad, std::string(stick_button_), now});
    }
}

void Gamepads::rumble(double strength, Millis duration) const {
    if (SDL_GameController* pad = last_used_ >= 0 ? SDL_GameControllerFromInstanceID(last_used_) : nullptr) {
        const auto level = static_cast<Uint16>(clamp01(strength) * 0xffff);
        SDL_GameControllerRumble(pad, level, level, static_cast<Uint32>(duration));
    }
}

} // namespace engine
