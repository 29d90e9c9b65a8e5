#pragma once

#include "engine/core/input.hpp"

#include <algorithm>
#include <optional>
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

/// Puts a window system's own timestamps on the wall clock. They say when an event happened, not
/// when it was read, but they count from an unknown moment and wrap at 32 bits.
class DeviceClock {
public:
    /// The offset between the clocks is refined only while no button is `held`, so that a hold is
    /// exactly the difference of its two stamps.
    Millis translate(std::uint32_t stamp, Millis read_at, bool held) {
        unwrapped_ += static_cast<std::int32_t>(stamp - last_stamp_);
        last_stamp_ = stamp;
        // The quickest delivery is the best estimate. It may creep up, in case the clocks drift apart.
        const Millis delay = read_at - unwrapped_;
        if (!offset_ || !held) {
            offset_ = std::min(delay, offset_.value_or(delay) + 1);
        }
        return unwrapped_ + *offset_;
    }

private:
    std::uint32_t last_stamp_ = 0;
    Millis unwrapped_ = 0;
    std::optional<Millis> offset_;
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
