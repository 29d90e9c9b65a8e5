#pragma once

#include "game/course/solver.hpp"

namespace hopstone {

/// Why a miss was one.
struct Miss {
    Mishap cause;
    /// Whether it began with a jump.
    bool jumped = false;
    /// How far the release was outside its window: negative if early, and 0 if there was none to aim at.
    Millis error = 0;
};

/// All that there is to see of a match of jumps.
struct Sight {
    const World& world;
    std::optional<Millis> charge{};
    std::optional<Window> window{};
    /// Whether the flight that the charge would make is shown.
    bool arc = false;
    const World* ghost = nullptr;
    std::optional<Millis> ghost_charge{};
    /// The platform that the flag stands on; 0 for none.
    int flag = 0;
    /// The last one, from when it is judged until the next launch.
    std::optional<Miss> miss{};
};

} // namespace hopstone
