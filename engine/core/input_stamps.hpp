#pragma once

#include "engine/core/device_clock.hpp"
#include "engine/core/input.hpp"

#include <span>
#include <vector>

namespace engine {

/// A press or release as the window system itself reported it.
struct Stamp {
    /// The mouse button's name, or empty for any key.
    std::string_view button;
    bool down = false;
    std::uint32_t time = 0;
};

/// Gives input events the window system's own times, where there is no doubt which is whose. An input
/// method can swallow a stamp or send it late, so an event without one keeps the time when it was read.
class InputStamps {
public:
    void add(const Stamp& stamp) { stamps_.push_back(stamp); }

    /// Uses up the stamps on the events that were read with them. `held` is whether a button was down before.
    void apply(std::span<InputEvent> events, bool held);

private:
    DeviceClock clock_;
    std::vector<Stamp> stamps_;
};

} // namespace engine
