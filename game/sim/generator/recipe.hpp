#pragma once

#include "game/sim/rules/kind.hpp"

#include <cstdint>

namespace hopstone {

/// How a stretch's platform moves.
enum class Travel : std::uint8_t { still, shuttle, ellipse, orbit };

/// What else is in the stretch.
enum class Extra : std::uint8_t { none, ramp, spring, backboard, sparks, windmill };

/// What a stretch is made of, before it has any measurements.
struct Recipe {
    Kind surface = Kind::stone;
    Travel travel = Travel::still;
    Extra extra = Extra::none;
    /// Scales the window that is usual this far along: above 1 to teach or to rest, below to test.
    double ease = 1;

    [[nodiscard]] bool travels() const { return travel != Travel::still; }
    [[nodiscard]] bool is_slippery() const { return surface == Kind::ice || surface == Kind::sand; }
    [[nodiscard]] bool has_pad() const { return extra == Extra::ramp || extra == Extra::spring; }
    [[nodiscard]] bool has_hazard() const { return extra == Extra::sparks || extra == Extra::windmill; }
    [[nodiscard]] bool needs_timing() const { return travels() || has_hazard(); }
    bool operator==(const Recipe&) const = default;
};

} // namespace hopstone
