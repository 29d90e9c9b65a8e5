#pragma once

#include "engine/core/stick.hpp"
#include "engine/platform/system.hpp"

#include <optional>
#include <set>
#include <vector>

union SDL_Event;

namespace engine {

/// Every gamepad that is plugged in, now or later, as one device.
class Gamepads {
public:
    /// Begins to look for gamepads. That can be slow, so the constructor does not do it.
    void start();

    void translate(const SDL_Event& event, Millis now, std::vector<InputEvent>& events);

    /// Shakes the gamepad that last gave input. `strength` is from 0 to 1.
    void rumble(double strength, Millis duration) const;

private:
    std::optional<Subsystem> subsystem_;
    std::optional<std::int32_t> last_used_;
    /// The gamepads that have had a button pressed. Unplugging an untouched one must not pause the game.
    std::set<std::int32_t> used_;
    Stick stick_;
};

} // namespace engine
