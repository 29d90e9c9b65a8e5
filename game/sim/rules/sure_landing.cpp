#include "game/sim/rules/sure_landing.hpp"

#include "engine/physics/sweep.hpp"
#include "game/sim/rules/time_to_touch.hpp"

namespace hopstone {
namespace {

using engine::step_seconds;

constexpr int most_guesses = 4;
/// Past this many looks at a piece, stepping is as cheap.
constexpr int most_looks = 12;
/// With less than this, in m/s², a platform might not hold a ball at all.
constexpr double least_braking = 1;
/// Rounding takes a riding ball less far than this along its platform, in hours.
constexpr double most_creep = 5e-7;

bool stays_level(const Piece& piece) {
    return piece.degrees == 0 && !std::holds_alternative<Spin>(piece.motion.path);
}

bool is_alone_in(const Bounds& area, const Blueprint& piece, const World& world) {
    return std::ranges::none_of(world.registry.pool<Placed>().components(), [&](const Placed& other) {
        return other.blueprint.get() != &piece && other.blueprint->range.overlaps(area);
    });
}

/// A level platform that takes a ball without a bounce, and stops it however it moves itself.
struct Floor {
    const Blueprint* blueprint;
    /// No less than its speed, as the steps see it.
    double speed;
    double acceleration;
    /// No more than friction's pull on a sliding ball.
    double braking;

    [[nodiscard]] const Piece& piece() const { return blueprint->piece; }
    /// No less than how far a ball slides, and exact if the floor is still.
    [[nodiscard]] double slide_length(double slip) const {
        const double drag = piece().material.drag;
        return drag > 0 ? (slip - braking / drag * engine::logarithm(1 + drag * slip / braking)) / drag
                        : slip * slip / (2 * braking);
    }
    /// Where a ball's centre is when it rests on the middle.
    [[nodiscard]] Vec2 seat_at(Seconds time) const {
        return blueprint->pose_at(time).position + Vec2{0, piece().size.y / 2 + ball_radius};
    }
};

std::optional<Floor> as_floor(const World& world, Entity entity) {
    const auto* placed = world.registry.find<Placed>(entity);
    if (placed == nullptr || world.registry.has<Crumbling>(entity)) {
        return std::nullopt;
    }
    const Blueprint& blueprint = *placed->blueprint;
    const Piece& piece = blueprint.piece;
    const double acceleration = piece.motion ? blueprint.top_speed * engine::tau / std::abs(piece.motion.period) : 0;
    const double braking = piece.material.friction * (world.tuning.gravity - acceleration) - acceleration;
    const bool stays_up = blueprint.range.min.y + piece.size.y + ball_radius - safety_gap > world.floor;
    if (!is_platform(piece.kind) || !stays_level(piece) || piece.material.bounce != 0 || braking < least_braking ||
        !stays_up) {
        return std::nullopt;
    }
    return Floor{&blueprint, blueprint.top_speed + acceleration * step_seconds, acceleration, braking};
}

/// A ball on a floor, to within `doubt` either way.
struct Slide {
    Vec2 position;
    /// From the floor's middle.
    double along;
    /// No less than its speed over the floor, and negative to the left.
    double slip;
    double doubt;
    Seconds time_left;
};

bool is_sure_to_stop(const World& world, const Floor& floor, const Slide& slide) {
    const double speed = std::abs(slide.slip);
    const double shift = std::copysign(floor.slide_length(speed), slide.slip);
    const Seconds duration = speed / floor.braking + 3 * step_seconds;
    const double furthest = std::max(std::abs(slide.along), std::abs(slide.along + shift)) + slide.doubt;
    if (furthest > floor.piece().size.x / 2 || duration > slide.time_left) {
        return false;
    }
    const Vec2 end = slide.position + Vec2{shift, 0};
    const double reach = ball_radius + world.tuning.spark_radius + slide.doubt + floor.speed * duration;
    return is_alone_in(Bounds{slide.position, slide.position}.joined({end, end}).grown(reach), *floor.blueprint, world);
}

/// Whether the ball goes over the floor's edge, with nothing beyond to catch it or turn it back.
bool is_sure_to_fall(const World& world, const Floor& floor, const Slide& slide) {
    const double way = std::copysign(1.0, slide.slip);
    const double furthest = slide.along * way + floor.slide_length(std::abs(slide.slip)) - slide.doubt;
    const auto is_ahead = [&](const Placed& other) {
        const Bounds range = other.blueprint->range.grown(ball_radius + safety_gap);
        return other.blueprint.get() != floor.blueprint &&
               (way > 0 ? range.max.x > slide.position.x : range.min.x < slide.position.x);
    };
    return !floor.piece().motion && furthest > floor.piece().size.x / 2 &&
           std::ranges::none_of(world.registry.pool<Placed>().components(), is_ahead);
}

/// Whether a ball that is past the floor's edge goes on round it and down, with nothing else in its way.
bool is_sure_to_drop(const World& world, const Floor& floor, Vec2 seat) {
    const Ball& ball = world.ball();
    const double gravity = world.tuning.gravity;
    const double way = std::copysign(1.0, ball.position.x - seat.x);
    const Vec2 corner = seat + Vec2{way * floor.piece().size.x / 2, -ball_radius};
    const Vec2 out{(ball.position.x - corner.x) * way, ball.position.y - corner.y};
    // However the floor accelerates, the pull on the ball must be outward.
    const bool is_past = out.x > safety_gap && out.x * (gravity - floor.acceleration) > 2 * out.y * floor.acceleration;
    if (!is_past || -ball.slip * way <= 0 || out.y < -floor.piece().size.y) {
        return false;
    }
    // It leaves a corner before it is as fast as this, and a side gives it no speed across.
    const double own_speed = out.y > 0 ? std::max(std::abs(ball.slip), std::sqrt(2 * gravity * ball_radius)) : 0;
    const Bounds& range = floor.blueprint->range;
    const double height = range.max.y + ball_radius - world.floor;
    const Seconds fall = std::sqrt(2 * height / gravity) + 2 * floor.speed / gravity;
    const double reach = (own_speed + floor.speed) * fall + 2 * ball_radius + safety_gap;
    const Bounds beneath{{range.min.x - (way < 0 ? reach : 0), world.floor - ball_radius},
                         {range.max.x + (way > 0 ? reach : 0), range.max.y + 2 * ball_radius + safety_gap}};
    return is_alone_in(beneath, *floor.blueprint, world);
}

struct Descent {
    /// Within a step of when the ball comes down to the height of the floor.
    Seconds after;
    Vec2 seat;
};

std::optional<Descent> descent_to(const Floor& floor, const Departure& departure) {
    const engine::Arc& flight = departure.flight;
    const Bounds& range = floor.blueprint->range;
    const Seconds level = time_to_overlap_in_x(flight, range.grown(ball_radius + safety_gap));
    if (std::isinf(level)) {
        return std::nullopt;
    }
    // Gravity beats the floor's acceleration, so a ball that is above it here comes down to it once, from above.
    const engine::Arc over = flight.after(level);
    const double lowest = over.position.y - safety_gap;
    if (lowest <= range.max.y + ball_radius && lowest <= floor.seat_at(departure.time + level).y) {
        return std::nullopt;
    }
    Vec2 seat{0, std::min(range.centre().y + floor.piece().size.y / 2 + ball_radius, lowest)};
    for (int guess = 0; guess < most_guesses && seat.y <= lowest; ++guess) {
        const double height = seat.y;
        const Seconds after =
            level + engine::time_to_close(over.position.y - height, over.velocity.y, over.acceleration.y);
        seat = floor.seat_at(departure.time + after);
        const double closing = -flight.velocity_at(after - step_seconds).y - floor.speed;
        if (std::abs(seat.y - height) < closing * step_seconds / 2) {
            return Descent{after, seat};
        }
    }
    return std::nullopt;
}

bool passes_clear(const World& world, const Departure& departure, const Blueprint& piece, Seconds from, Seconds until) {
    Seconds time = from;
    for (int look = 0; look < most_looks && time < until; ++look) {
        const Seconds clear =
            time_to_touch(departure.flight.after(time), departure.time + time, piece, world.tuning, until - time);
        if (clear >= until - time || clear == 0) {
            return clear > 0;
        }
        time += clear;
    }
    return time >= until;
}

bool passes_all_but(Entity target, const World& world, const Departure& departure, Seconds until) {
    bool is_clear = true;
    world.registry.view<Placed>().each([&](Entity entity, const Placed& placed) {
        const Blueprint& piece = *placed.blueprint;
        // The ball cannot meet the piece that it left while it is rising faster than that can.
        const bool is_beneath = entity == departure.from && stays_level(piece.piece);
        const Seconds rising = is_beneath ? (departure.flight.velocity.y - piece.top_speed) / world.tuning.gravity : 0;
        is_clear =
            is_clear && (entity == target || passes_clear(world, departure, piece, std::max(rising, 0.0), until));
    });
    return is_clear;
}

} // namespace

bool is_sure_to_land(const World& world, const Departure& departure, Entity target) {
    const std::optional<Floor> floor = as_floor(world, target);
    const std::optional<Descent> descent = floor ? descent_to(*floor, departure) : std::nullopt;
    if (!floor || !descent || departure.flight.position.y < world.floor) {
        return false;
    }
    const engine::Arc arrival = departure.flight.after(descent->after);
    const double across = std::abs(arrival.velocity.x);
    const double closing = -arrival.velocity_at(-step_seconds).y - floor->speed;
    const double slip = std::max(across + floor->speed - floor->piece().material.friction * closing, 0.0);
    const Slide slide{.position = arrival.position,
                      .along = arrival.position.x - descent->seat.x,
                      .slip = std::copysign(slip, arrival.velocity.x),
                      .doubt = (across + floor->speed) * step_seconds + safety_gap,
                      .time_left = engine::seconds_of(world.tuning.longest_flight_steps) - descent->after};
    // A floor that outruns the ball could have it slide backwards.
    return (across > floor->speed || slip == 0) && is_sure_to_stop(world, *floor, slide) &&
           passes_all_but(target, world, departure, descent->after + step_seconds);
}

bool is_sure_to_ride(const World& world) {
    const Ball& ball = world.ball();
    const std::optional<Floor> floor = as_floor(world, ball.support);
    if (!floor || !floor->piece().motion || !ball.resting) {
        return false;
    }
    const Vec2 offset = ball.position - floor->seat_at(world.time());
    const Vec2 size = floor->piece().size;
    const Bounds& range = floor->blueprint->range;
    const Bounds path =
        Bounds{range.min + size / 2.0, range.max - size / 2.0}.moved({offset.x, size.y / 2 + ball_radius});
    const Bounds reach = path.grown(ball_radius + world.tuning.spark_radius + safety_gap);
    return offset.y > -ball_radius && std::abs(offset.x) < size.x / 2 - most_creep &&
           is_alone_in(reach, *floor->blueprint, world);
}

std::optional<SlideEnd> sure_end_of_slide(const World& world) {
    const Ball& ball = world.ball();
    const std::optional<Floor> floor = as_floor(world, ball.support);
    if (!floor) {
        return std::nullopt;
    }
    const Vec2 seat = floor->seat_at(world.time());
    const Slide slide{.position = ball.position,
                      .along = ball.position.x - seat.x,
                      .slip = -ball.slip,
                      .doubt = safety_gap,
                      .time_left =
                          engine::seconds_of(world.stance().since + world.tuning.longest_flight_steps - world.tick)};
    const bool is_on_top = ball.position.y > seat.y - ball_radius && std::abs(slide.along) < floor->piece().size.x / 2;
    if (is_on_top && is_sure_to_stop(world, *floor, slide)) {
        return SlideEnd{floor->piece().stretch};
    }
    const bool falls = is_on_top ? is_sure_to_fall(world, *floor, slide) : is_sure_to_drop(world, *floor, seat);
    return falls ? std::optional(SlideEnd{}) : std::nullopt;
}

} // namespace hopstone
