#include "game/sim/rules/coast.hpp"

#include "engine/physics/arc.hpp"
#include "engine/physics/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hopstone {
namespace {

constexpr Seconds never = std::numeric_limits<double>::infinity();
/// Among more pieces than this, looking at each costs more than coasting saves.
constexpr std::size_t most_pieces_to_coast_among = 200;
/// Covers rounding, and a moving box's straying from its true path within a step.
constexpr double safety_gap = 0.01;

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

Seconds time_to_meet_sparks(const engine::Arc& flight, const Blueprint& cage, const World& world) {
    Seconds soonest = never;
    for (std::size_t spark = 0; spark < cage.spark_paths.size() && soonest > 0; ++spark) {
        const Vec2 offset = flight.position - cage.spark_at(spark, world.time());
        const double distance = engine::length(offset);
        const double speed = engine::length(cage.piece.sparks[spark].velocity) + cage.top_speed;
        soonest = std::min(soonest, time_to_meet(flight, distance - ball_radius - world.tuning.spark_radius,
                                                 offset / distance, speed));
    }
    return soonest;
}

/// No later than when the ball is level, left to right, with any of an area.
Seconds time_to_overlap_in_x(const engine::Arc& flight, const Bounds& area) {
    const double x = flight.position.x;
    const double gap = std::clamp(x, area.min.x, area.max.x) - x;
    if (gap == 0) {
        return 0;
    }
    return gap * flight.velocity.x > 0 ? gap / flight.velocity.x : never;
}

Tick steps_clear(const World& world) {
    const Ball& ball = world.ball();
    const engine::Arc flight{ball.position, ball.velocity, world.space.gravity};
    Seconds clear = engine::seconds_of(world.stance().since + world.tuning.longest_flight_steps - world.tick);
    for (const Crumbling& crumbling : world.registry.pool<Crumbling>().components()) {
        clear = std::min(clear, engine::seconds_of(crumbling.gives_way - world.tick));
    }
    const double reach = ball_radius + world.tuning.spark_radius + safety_gap;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Blueprint& blueprint = *placed.blueprint;
        const Seconds level = time_to_overlap_in_x(flight, blueprint.range.grown(reach));
        if (level < clear) {
            const bool is_cage = blueprint.piece.kind == Kind::sparks;
            const Seconds meeting = is_cage ? time_to_meet_sparks(flight, blueprint, world)
                                            : time_to_meet_box(flight, blueprint, world.time());
            clear = std::min(clear, std::max(level, meeting));
        }
        if (clear < engine::step_seconds) {
            return 0;
        }
    }
    return static_cast<Tick>(clear * engine::steps_per_second);
}

} // namespace

void coast(World& world) {
    Ball& ball = world.ball();
    const Vec2 gravity = world.space.gravity;
    const bool flies_freely =
        !ball.support && world.phase() == Phase::flying && !world.registry.get<Push>(world.player);
    if (!flies_freely || world.registry.pool<Placed>().size() > most_pieces_to_coast_among) {
        return;
    }
    Vec2& previous = world.registry.get<Track>(world.player).previous_position;
    for (Tick steps = steps_clear(world); steps > 0; steps = steps_clear(world)) {
        engine::Arc flight{ball.position, ball.velocity, gravity};
        Vec2 before = previous;
        Tick made = 0;
        for (; made < steps && flight.position_at(engine::step_seconds).y >= world.floor; ++made) {
            before = flight.position;
            flight = flight.after(engine::step_seconds);
        }
        previous = before;
        ball.position = flight.position;
        ball.velocity = flight.velocity;
        world.tick += made;
        if (made < steps) {
            return;
        }
    }
}

std::optional<int> sure_resting_place(const World& world) {
    const Ball& ball = world.ball();
    const auto* under = world.registry.find<Placed>(ball.support);
    if (under == nullptr || world.registry.has<Crumbling>(ball.support)) {
        return std::nullopt;
    }
    const Piece& piece = under->piece();
    const double braking = piece.material.friction * world.tuning.gravity;
    if (!is_platform(piece.kind) || piece.motion || piece.degrees != 0 || braking <= 0 ||
        ball.position.y < piece.top()) {
        return std::nullopt;
    }

    const double speed = std::abs(ball.velocity.x);
    const double drag = piece.material.drag;
    const double slide = drag > 0 ? (speed - braking / drag * engine::logarithm(1 + drag * speed / braking)) / drag
                                  : speed * speed / (2 * braking);
    const Vec2 end = ball.position + Vec2{std::copysign(slide, ball.velocity.x), 0};
    const Bounds path = Bounds{ball.position, ball.position}.joined({end, end}).grown(safety_gap);
    const Bounds& top = under->blueprint->range;
    const Seconds time_left =
        engine::seconds_of(world.stance().since + world.tuning.longest_flight_steps - world.tick - 2);
    if (path.min.x < top.min.x || path.max.x > top.max.x || speed / braking > time_left) {
        return std::nullopt;
    }
    const Bounds swept = path.grown(ball_radius + world.tuning.spark_radius);
    for (const Placed& other : world.registry.pool<Placed>().components()) {
        if (&other != under && other.blueprint->range.overlaps(swept)) {
            return std::nullopt;
        }
    }
    return piece.stretch;
}

} // namespace hopstone
