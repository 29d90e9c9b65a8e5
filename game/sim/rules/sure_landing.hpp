#pragma once

// Closed forms that say how a jump ends without stepping it. Each allows for the worst that a moving piece can do,
// and says nothing of a near thing, so it never disagrees with step().

#include "engine/physics/arc.hpp"
#include "game/sim/rules/world.hpp"

#include <optional>

namespace hopstone {

/// A ball as it leaves the piece that it rested on.
struct Departure {
    engine::Arc flight;
    Seconds time = 0;
    Entity from;
};

/// Whether the ball is sure to touch nothing but the top of `target`, and to stop there.
bool is_sure_to_land(const World& world, const Departure& departure, Entity target);

/// Whether a ready ball will stay at rest on its moving platform, and be touched by nothing else.
bool is_sure_to_ride(const World& world);

struct SlideEnd {
    /// Where the ball stops. With none, it falls.
    std::optional<int> platform{};
};

/// How a ball's slide is sure to end.
std::optional<SlideEnd> sure_end_of_slide(const World& world);

} // namespace hopstone
