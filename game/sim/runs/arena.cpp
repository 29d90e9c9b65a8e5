#include "game/sim/runs/arena.hpp"

#include "engine/physics/arc.hpp"

namespace hopstone {
namespace {

using engine::Ball;
using engine::dot;
using engine::length;

constexpr Tick joining_steps = 4 * engine::steps_per_second;
/// No spark arrives nearer to the plane than this, or on a course that comes within a metre of it
/// in its first `safe_seconds`.
constexpr double safe_distance = 2.2;
constexpr Seconds safe_seconds = 2.5;
constexpr double plane_margin = 0.42;
constexpr double turning_rate = 14;

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const double span = engine::length_squared(to - from);
    return length(engine::mix(from, to, span > 0 ? engine::clamp01(dot(point - from, to - from) / span) : 0) - point);
}

/// Where a point that bounces between walls at ±room has got to, had it gone straight to `free`.
double folded(double free, double room) {
    return room * (1 - 4 * std::abs(engine::fraction((free + room) / (4 * room)) - 0.5));
}

bool threatens(const SparkEntry& spark, Vec2 plane) {
    const Vec2 room = Arena::half_size - Arena::spark_radius;
    for (int twentieth = 0; twentieth <= safe_seconds * 20; ++twentieth) {
        const Vec2 free = spark.at + spark.velocity * (twentieth / 20.0);
        if (length(Vec2{folded(free.x, room.x), folded(free.y, room.y)} - plane) < 1) {
            return true;
        }
    }
    return length(spark.at - plane) < safe_distance;
}

} // namespace

bool touches_plane(Vec2 from, Vec2 to, double radius) {
    bool inside = true;
    for (std::size_t i = 0; i < Plane::outline.size(); ++i) {
        const auto& [ax, ay] = Plane::outline.at(i);
        const auto& [bx, by] = Plane::outline.at((i + 1) % Plane::outline.size());
        const Vec2 a{ax, ay};
        const Vec2 b{bx, by};
        const bool crosses = engine::cross(b - a, from - a) * engine::cross(b - a, to - a) < 0 &&
                             engine::cross(to - from, a - from) * engine::cross(to - from, b - from) < 0;
        if (crosses || std::min({distance_to_segment(from, a, b), distance_to_segment(to, a, b),
                                 distance_to_segment(a, from, to)}) < radius) {
            return true;
        }
        inside = inside && engine::cross(b - a, to - a) > 0;
    }
    return inside;
}

Arena::Arena(std::uint64_t seed, const DodgeTuning& tuning) : tuning_(tuning), random_(seed, 3) {
    build_walls();
    for (int count = 0; count < starting_sparks; ++count) {
        entries_.push_back(draw_spark(0));
    }
    admit_sparks();
}

Arena::Arena(std::vector<SparkEntry> script, const DodgeTuning& tuning, Tick end)
    : tuning_(tuning), entries_(std::move(script)), scripted_end_(end) {
    build_walls();
    admit_sparks();
}

void Arena::build_walls() {
    for (const Vec2 side : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const Vec2 size = side.x == 0 ? Vec2{2 * half_size.x + 2, 1} : Vec2{1, 2 * half_size.y + 2};
        registry_.emplace(registry_.create(), engine::Box::still({side * (half_size + 0.5)}, size, {1, 0, 0}));
    }
}

SparkEntry Arena::draw_spark(Tick step) {
    SparkEntry spark{step};
    do {
        spark.at = random_.inside(Bounds::around({0, 0}, half_size - 0.4));
        const double speed = random_.between(0.9, 2.6);
        spark.velocity = engine::rotation(random_.unit()).apply({speed, 0});
    } while (threatens(spark, plane_.position));
    return spark;
}

void Arena::announce_spark() {
    if (entries_.back().step > tick_) {
        // The plane has come too close since the warning went up, so the spark holds back.
        SparkEntry& waiting = entries_.back();
        if (waiting.step == tick_ + 1 && threatens(waiting, plane_.position)) {
            waiting.step += engine::steps_per_second / 4;
        }
    } else if (tick_ + warning_steps >= entries_.back().step + joining_steps) {
        entries_.push_back(draw_spark(tick_ + warning_steps));
    }
}

void Arena::admit_sparks() {
    while (sparks().size() < entries_.size() && entries_[sparks().size()].step <= tick_) {
        const SparkEntry& entry = entries_[sparks().size()];
        registry_.emplace(registry_.create(), Ball{entry.at, entry.velocity, spark_radius});
    }
}

void Arena::fly_plane(const Steer& steer) {
    const Vec2 lean = Vec2{steer.x, steer.y} / double{Steer::full};
    const Vec2 thrust = lean * (tuning_.thrust / std::max(length(lean), 1.0));
    for (const int axis : {0, 1}) {
        const auto [distance, speed] =
            engine::drift(plane_.velocity[axis], thrust[axis], tuning_.drag, engine::step_seconds);
        const double room = half_size[axis] - plane_margin;
        const double free = plane_.position[axis] + distance;
        plane_.position[axis] = std::clamp(free, -room, room);
        plane_.velocity[axis] = std::abs(free) > room || (thrust[axis] == 0 && std::abs(speed) < 1e-3) ? 0 : speed;
    }
    if (const double speed = length(plane_.velocity); speed > 0.2) {
        const Vec2 nose{plane_.heading.cos, plane_.heading.sin};
        const double off = engine::cross(nose, plane_.velocity) / speed;
        const double turn = dot(nose, plane_.velocity) > 0 ? off : std::copysign(1.0, off);
        const Vec2 turned = nose + engine::perp(nose) * (turn * turning_rate * engine::step_seconds);
        plane_.heading = {turned.x / length(turned), turned.y / length(turned)};
    }
}

void Arena::move_sparks(const Plane& before) {
    spark_starts_.clear();
    for (const Ball& spark : sparks()) {
        spark_starts_.push_back(before.heading.undo(spark.position - before.position));
    }
    impacts_.clear();
    engine::step_physics(registry_.pool<Ball>(), registry_.pool<engine::Box>(), space_, tick_, impacts_);
    for (std::size_t i = 0; i < spark_starts_.size() && !scripted_end_; ++i) {
        const Vec2 end = plane_.heading.undo(sparks()[i].position - plane_.position);
        over_ = over_ || (engine::length_squared(end) < 1 && touches_plane(spark_starts_[i], end, spark_radius));
    }
}

void Arena::step(const Steer& steer) {
    if (over_) {
        return;
    }
    const Plane before = plane_;
    fly_plane(steer);
    move_sparks(before);
    if (!scripted_end_) {
        announce_spark();
    }
    ++tick_;
    admit_sparks();
    over_ = over_ || (scripted_end_ && tick_ >= *scripted_end_);
}

} // namespace hopstone
