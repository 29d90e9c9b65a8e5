#pragma once

#include "game/rules/world.hpp"

namespace hopstone {

/// Reach grows with the square of speed, so the root keeps distance linear in the hold.
Vec2 launch_velocity(Millis hold, const Tuning& tuning);

/// The moment from which a ready ball's wait counts.
inline Millis ready_moment(const World& world) {
    return engine::start_of(world.stance().since);
}
inline Tick press_step(const World& world, const Jump& jump) {
    return world.stance().step_after(jump.wait);
}
inline Tick launch_step(const World& world, const Jump& jump) {
    return world.stance().step_after(jump.wait + jump.hold);
}

/// What to give the next step so that a ready ball makes this jump.
Command command_for(const World& world, const Jump& jump);

} // namespace hopstone
