#include "game/match/slow_moment.hpp"

#include "game/sim/course/solver.hpp"

#include <limits>

namespace hopstone {
namespace {

/// Within this many points of the best, the next slow moment is saved for the jump that passes it.
constexpr int points_saved_for = 10;
constexpr Tick steps_past_corner = 5;
constexpr Tick shortest_slowed_flight = engine::step_of(350);

bool is_near_edge(const EndlessRun& run) {
    const Jump& jump = run.last_jump().jump;
    const bool lands = advances(run.last_jump().outcome.result);
    JumpSolver solver(run.at_press());
    solver.aim_at(std::nullopt);
    const auto differs = [&](Millis hold) { return hold >= 0 && solver.lands({jump.wait, hold}) != lands; };
    return differs(jump.hold - SlowMomentPicker::near_edge) || differs(jump.hold + SlowMomentPicker::near_edge);
}

struct NearestCorner {
    double distance = std::numeric_limits<double>::max();
    int platform = 0;
};

/// Among the corners of the tops of the few platforms beyond `platform`.
NearestCorner nearest_corner(const World& world, int platform) {
    NearestCorner nearest;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Piece& piece = placed.piece();
        if (piece.stretch <= platform || piece.stretch > platform + 3 || !is_platform(piece.kind)) {
            continue;
        }
        for (const double side : {-0.5, 0.5}) {
            const Vec2 corner = placed.blueprint->top_at(side * piece.size.x, world.time());
            const double distance = engine::length(corner - world.ball().position);
            nearest = distance < nearest.distance ? NearestCorner{distance, piece.stretch} : nearest;
        }
    }
    return nearest;
}

/// A jump is decided where it comes nearest to a corner. That is so whether it lands or not, which gives nothing away.
SlowMoment moment_of(const World& launched, SlowMoment::Cause cause) {
    SlowMoment moment{.cause = cause, .closes_in = !launched.registry.get<Tempo>(launched.player).quick};
    World world = launched;
    double nearest = std::numeric_limits<double>::max();
    for (Events events; world.phase() == Phase::flying; events.clear()) {
        step(world, {}, events);
        if (const NearestCorner corner = nearest_corner(world, launched.platform()); corner.distance < nearest) {
            nearest = corner.distance;
            moment.platform = corner.platform;
            moment.until = world.tick + steps_past_corner;
            moment.focus = world.ball().position;
        }
    }
    moment.until = std::min(moment.until, world.tick);
    return moment;
}

} // namespace

std::optional<SlowMoment> SlowMomentPicker::pick(const EndlessRun& run, std::optional<int> score_to_pass) {
    ++jumps_since_;
    if (jumps_since_ < jumps_for_each_moment || run.last_jump().outcome.result == Result::stayed) {
        return std::nullopt;
    }
    // A jump that would pass the best by merely landing is slowed even if it will miss.
    const int score = run.world().score().points;
    const bool is_for_record = score_to_pass && std::max(run.foreseen_score().points, score + 1) > *score_to_pass;
    const bool is_record_near = score_to_pass && score + points_saved_for > *score_to_pass;
    if (!is_for_record && (is_record_near || !is_near_edge(run))) {
        return std::nullopt;
    }
    const SlowMoment moment =
        moment_of(run.world(), is_for_record ? SlowMoment::Cause::record : SlowMoment::Cause::near_edge);
    if (moment.until - run.world().tick < shortest_slowed_flight) {
        return std::nullopt;
    }
    jumps_since_ = 0;
    return moment;
}

} // namespace hopstone
