#include "game/sim/rules/time_to_touch.hpp"

#include "engine/physics/sweep.hpp"

#include <limits>

namespace hopstone {
namespace {

constexpr Seconds never = std::numeric_limits<double>::infinity();

/// No later than when a gap closes between the ball and a convex thing that lies wholly behind a
/// line with this normal, and none of whose points goes faster than `speed`.
Seconds time_to_meet(const engine::Arc& flight, double gap, Vec2 normal, double speed) {
    if (gap <= safety_gap) {
        return 0;
    }
    return engine::time_to_close(gap - safety_gap, engine::dot(flight.velocity, normal) - speed,
                                 engine::dot(flight.acceleration, normal));
}

Seconds time_to_meet_box(const engine::Arc& flight, const Blueprint& blueprint, Seconds now) {
    const engine::Pose pose = blueprint.pose_at(now);
    const engine::Rotation facing = pose.angle == 0 ? engine::Rotation{} : engine::rotation(pose.angle);
    const engine::Nearest nearest =
        engine::nearest_on_box(blueprint.piece.size * 0.5, facing, flight.position - pose.position);
    return time_to_meet(flight, nearest.distance - ball_radius, nearest.normal, blueprint.top_speed);
}

Seconds time_to_meet_sparks(const engine::Arc& flight, const Blueprint& cage, Seconds now, double spark_radius) {
    Seconds soonest = never;
    for (std::size_t spark = 0; spark < cage.spark_paths.size() && soonest > 0; ++spark) {
        const Vec2 offset = flight.position - cage.spark_at(spark, now);
        const double distance = engine::length(offset);
        const double speed = engine::length(cage.piece.sparks[spark].velocity) + cage.top_speed;
        soonest =
            std::min(soonest, time_to_meet(flight, distance - ball_radius - spark_radius, offset / distance, speed));
    }
    return soonest;
}

/// No later than when a flight is inside an area.
Seconds time_to_enter(const engine::Arc& flight, const Bounds& area, Seconds enough) {
    const Seconds level = time_to_overlap_in_x(flight, area);
    if (level >= enough) {
        return level;
    }
    const engine::Arc over = flight.after(level);
    if (over.position.y <= area.max.y) {
        return level;
    }
    // An arc that is above the area at both ends is above it all the way.
    const double far_side = over.velocity.x > 0 ? area.max.x : area.min.x;
    const Seconds across = over.velocity.x != 0 ? (far_side - over.position.x) / over.velocity.x : never;
    if (over.position_at(std::min(across, enough - level)).y > area.max.y) {
        return enough;
    }
    return level + engine::time_to_close(over.position.y - area.max.y, over.velocity.y, over.acceleration.y);
}

} // namespace

Seconds time_to_overlap_in_x(const engine::Arc& flight, const Bounds& area) {
    const double x = flight.position.x;
    const double gap = std::clamp(x, area.min.x, area.max.x) - x;
    if (gap == 0) {
        return 0;
    }
    return gap * flight.velocity.x > 0 ? gap / flight.velocity.x : never;
}

Seconds time_to_touch(const engine::Arc& flight, Seconds now, const Blueprint& piece, const Tuning& tuning,
                      Seconds enough) {
    const Seconds entry =
        time_to_enter(flight, piece.range.grown(ball_radius + tuning.spark_radius + safety_gap), enough);
    if (entry >= enough) {
        return entry;
    }
    const engine::Arc near = flight.after(entry);
    return entry + (piece.piece.kind == Kind::sparks
                        ? time_to_meet_sparks(near, piece, now + entry, tuning.spark_radius)
                        : time_to_meet_box(near, piece, now + entry));
}

} // namespace hopstone
