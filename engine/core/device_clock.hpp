#pragma once

#include "engine/core/units.hpp"

#include <algorithm>
#include <optional>

namespace engine {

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

} // namespace engine
