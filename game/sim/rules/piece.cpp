#include "game/sim/rules/piece.hpp"

#include "engine/core/overloaded.hpp"

#include <limits>

namespace hopstone {
namespace {

namespace action = engine::action;
using engine::Action;

/// Sparks turn this far inside the frame, so that they are drawn within it.
constexpr double cage_margin = 0.15;

Action there_and_back(Vec2 by, Seconds period) {
    const engine::Ease ease = engine::ease::in_out;
    return action::sequence({action::move(by, period / 2, ease), action::move(-by, period / 2, ease)});
}

/// Elastic rebounds between two walls at ±room on one axis. Proofs ask for it too often to build it of actions.
class Rebound {
public:
    Rebound(double room, double start, double speed) : room_(room), start_(start) {
        if (std::abs(speed) >= 1e-9 && room > 0) {
            const double outward = (start + room) / (4 * room);
            crossing_ = 2 * room / std::abs(speed);
            phase_ = speed > 0 ? outward : 1 - outward;
        }
    }

    [[nodiscard]] double at(Seconds time) const {
        if (crossing_ == 0) {
            return start_;
        }
        const Seconds into_lap = engine::fraction(time / (2 * crossing_) + phase_) * (2 * crossing_);
        const double across = 2 * room_;
        return into_lap <= crossing_ ? -room_ + across * (into_lap / crossing_)
                                     : room_ - across * ((into_lap - crossing_) / crossing_);
    }

private:
    double room_;
    double start_;
    Seconds crossing_ = 0;
    double phase_ = 0;
};

} // namespace

std::string_view Motion::name() const {
    return std::visit([](const auto& kind) { return kind.name; }, path);
}

Vec2 shape_of(const Motion& motion) {
    return std::visit(engine::Overloaded{[](const Shuttle& shuttle) { return shuttle.by; },
                                         [](const Ellipse& ellipse) {
                                             return Vec2{ellipse.a, ellipse.c};
                                         },
                                         [](const Orbit& orbit) { return orbit.around; },
                                         [](const auto&) {
                                             return Vec2{0, 0};
                                         }},
                      motion.path);
}

decltype(Motion::path) path_numbered(std::size_t number, Vec2 shape) {
    const std::array<decltype(Motion::path), 5> paths{Still{}, Shuttle{shape}, Ellipse{shape.x, shape.y}, Orbit{shape},
                                                      Spin{}};
    return paths.at(number);
}

Action action_of(const Motion& motion) {
    const Seconds period = motion.period;
    const Action lap =
        std::visit(engine::Overloaded{
                       [](const Still&) { return Action{}; },
                       [=](const Shuttle& shuttle) { return there_and_back(shuttle.by, std::abs(period)); },
                       [=](const Ellipse& ellipse) { return action::ellipse(ellipse.a, ellipse.c, period); },
                       [=](const Orbit& orbit) { return action::orbit(orbit.around, period); },
                       [=](const Spin&) { return action::spin(period > 0 ? 1 : -1, std::abs(period)); },
                   },
                   motion.path);
    return lap ? action::repeat(lap, motion.phase) : lap;
}

Vec2 spark_room(Vec2 cage_size) {
    return {std::max(cage_size.x / 2 - cage_margin, 0.0), std::max(cage_size.y / 2 - cage_margin, 0.0)};
}

Action action_of(const Spark& spark, Vec2 cage_size) {
    const Vec2 room = spark_room(cage_size);
    const Rebound x(room.x, spark.at.x, spark.velocity.x);
    const Rebound y(room.y, spark.at.y, spark.velocity.y);
    return {std::numeric_limits<Seconds>::infinity(), [x, y](const engine::Pose& start, Seconds time) {
                return engine::Pose{start.position + Vec2{x.at(time), y.at(time)}, start.angle};
            }};
}

Bounds range_of(const Piece& piece) {
    const Bounds body = engine::bounds_of(piece.home(), piece.size);
    const Vec2 half = body.size() * 0.5;
    return std::visit(engine::Overloaded{
                          [&](const Still&) { return body; },
                          [&](const Shuttle& shuttle) { return body.joined(body.moved(shuttle.by)); },
                          [&](const Ellipse& e) {
                              return Bounds::around(piece.at, half + Vec2{e.a, std::sqrt(e.a * e.a - e.c * e.c)});
                          },
                          [&](const Orbit& orbit) {
                              return Bounds::around(orbit.around, half + engine::length(piece.at - orbit.around));
                          },
                          [&](const Spin&) { return Bounds::around(piece.at, Vec2{engine::length(piece.size) / 2}); },
                      },
                      piece.motion.path);
}

double top_speed(const Piece& piece) {
    // Each motion is as fast as going round a circle of this radius.
    const double radius = std::visit(engine::Overloaded{
                                         [](const Still&) { return 0.0; },
                                         [](const Shuttle& shuttle) { return engine::length(shuttle.by) / 2; },
                                         [](const Ellipse& ellipse) { return ellipse.a; },
                                         [&](const Orbit& orbit) { return engine::length(piece.at - orbit.around); },
                                         [&](const Spin&) { return engine::length(piece.size) / 2; },
                                     },
                                     piece.motion.path);
    return piece.motion ? engine::tau * radius / std::abs(piece.motion.period) : 0;
}

} // namespace hopstone
