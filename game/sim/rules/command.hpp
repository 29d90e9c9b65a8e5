#pragma once

#include "game/sim/rules/tuning.hpp"

#include <optional>

namespace hopstone {

/// All that a player decides about a jump. The wait counts from when the ball came to rest.
struct Jump {
    Millis wait = 0;
    Millis hold = 0;

    bool operator==(const Jump&) const = default;
};

/// The input to one step, from a player, a script or the solver alike.
struct Command {
    bool charging = false;
    std::optional<Jump> launch{};
    /// Practice only. Each axis is from −1 to 1.
    Vec2 push{0, 0};
};

} // namespace hopstone
