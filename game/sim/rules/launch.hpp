#pragma once

#include "game/sim/rules/world.hpp"

namespace hopstone {

/// Reach grows with the square of speed, so the root keeps distance linear in the hold.
Vec2 launch_velocity(Millis hold, const Tuning& tuning);

/// How far a hold would carry the ball over level ground.
inline double level_reach(double hold, const Tuning& tuning) {
    return tuning.least_reach + tuning.reach_per_second * hold / 1000;
}

/// The level reach of the jump that passes through a point, measured from its start.
inline double level_reach_through(Vec2 point) {
    return point.x / (1 - point.y / (launch_slope * point.x));
}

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

/// How much of the time for a quick press is left, from 1 down to 0.
double quick_time_left(const World& world);

/// What to give the next step so that a ready ball makes this jump.
Command command_for(const World& world, const Jump& jump);

} // namespace hopstone
