#pragma once

#include "engine/core/stick.hpp"
#include "engine/platform/subsystem.hpp"

#include <optional>
#include <set>
#include <vector>

union SDL_Event;

namespace engine {

/// Every gamepad that is plugged in, now or later, as one device.
class Gamepads {
public:
    /// Looking for devices can be slow, so it waits for this.
    void start();

    void translate(const SDL_Event& event, Millis now, std::vector<InputEvent>& events);

    /// Shakes the one that was last used. `strength` is from 0 to 1.
    void rumble(double strength, Millis duration) const;

private:
    std::optional<Subsystem> subsystem_;
    std::int32_t last_used_ = -1;
    /// Losing one that nobody has touched interrupts nobody.
    std::set<std::int32_t> used_;
    Stick stick_;
};

} // namespace engine
