#include "game/match/judgement.hpp"

#include "game/sim/rules/launch.hpp"
#include "game/sim/runs/autoplayer.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// A replay may claim any hold, and where pieces move the solver steps through all of it.
constexpr Millis longest_judged_hold = 10000;
constexpr Millis press_stride = 10;
constexpr Millis furthest_press = 1500;
/// A moment counts only if the hold goes on landing for this long, since a lucky scramble is nothing to aim for.
constexpr Millis press_margin = 40;
constexpr Tick steps_between_points = 6;

Miss::Target target_of(const World& before, int platform) {
    // A designed course's platforms come in no order.
    if (!before.registry.has<Onward>(before.player)) {
        return Miss::Target::unnamed;
    }
    const int ahead = platform - before.platform();
    const bool offers_long_shot = long_shot_on_offer(before) != nullptr;
    if (ahead == 1) {
        return offers_long_shot ? Miss::Target::next_platform : Miss::Target::unnamed;
    }
    return offers_long_shot && ahead == 2 ? Miss::Target::long_shot : Miss::Target::further_platform;
}

/// Steps until the jump has ended, and calls visit(world, events) after each step from the launch on.
template <typename Visit> World follow_jump(World world, const Jump& jump, Visit visit) {
    const Tick launch = launch_step(world, jump);
    if (world.tick < launch && is_undisturbed(world, {.charging = true})) {
        world.tick = launch;
    }
    Events events;
    while (world.phase() == Phase::flying || (world.phase() == Phase::ready && world.tick <= launch)) {
        events.clear();
        step(world, command_for(world, jump), events);
        if (world.tick > launch) {
            visit(world, events);
        }
    }
    return world;
}

std::optional<Miss> miss_of(const World& before, const Jump& jump) {
    std::optional<Miss> miss;
    bool hit_blade = false;
    follow_jump(before, jump, [&](const World& world, const Events& events) {
        hit_blade =
            hit_blade || std::ranges::any_of(events, [&](const Event& one) { return strikes_blade(world, one); });
        if (const auto* missed = find_event<Missed>(events)) {
            miss = Miss{.cause = missed->cause, .jumped = true, .hit_blade = hit_blade};
        }
    });
    return miss;
}

std::optional<LandingPath> path_of(const World& before, const Jump& jump) {
    LandingPath path;
    const World after = follow_jump(before, jump, [&path](const World& world, const Events& /*events*/) {
        if (world.phase() == Phase::flying && (world.tick - world.stance().since) % steps_between_points == 0) {
            path.points.push_back(world.ball().position);
        }
    });
    const auto* platform = after.registry.find<Placed>(after.ball().support);
    if (after.phase() != Phase::ready || platform == nullptr) {
        return std::nullopt;
    }
    const double half_width = before.facing() * platform->piece().size.x / 2;
    path.near_edge = platform->blueprint->top_at(-half_width, after.time());
    path.far_edge = platform->blueprint->top_at(half_width, after.time());
    return path;
}

Millis press_error_of(JumpSolver& solver, const Jump& jump, Millis earliest_wait) {
    const auto lands_after = [&](Millis shift) {
        return jump.wait + shift >= earliest_wait && solver.lands({jump.wait + shift, jump.hold});
    };
    for (Millis away = press_stride; away <= furthest_press; away += press_stride) {
        for (const Millis side : {1, -1}) {
            if (lands_after(side * away) && lands_after(side * (away + press_margin))) {
                return -side * away;
            }
        }
    }
    return 0;
}

} // namespace

bool strikes_blade(const World& world, const Event& event) {
    const auto* struck = std::get_if<Struck>(&event);
    const auto* placed = struck != nullptr ? world.registry.find<Placed>(struck->piece) : nullptr;
    return placed != nullptr && placed->piece().kind == Kind::wall &&
           std::holds_alternative<Spin>(placed->piece().motion.path);
}

Judgement judge(const World& before, const Jump& jump) {
    const Jump flown{jump.wait, std::min(jump.hold, longest_judged_hold)};
    JumpSolver solver(before);
    Judgement judged{.jump = jump, .window = solver.aimed_window(flown, 1), .miss = miss_of(before, flown)};
    if (!judged.miss) {
        return judged;
    }

    Miss& miss = *judged.miss;
    if (const std::optional<Window>& window = judged.window) {
        miss.error = window->miss_by(jump.hold);
        miss.target = target_of(before, solver.fly({jump.wait, jump.hold - miss.error}).platform);
    }
    // Where the hold alone was wrong, that is the simpler lesson.
    const bool may_be_mistimed = miss.hit_hazard() || !judged.window;
    if (may_be_mistimed && before.registry.has<Onward>(before.player) && timing_matters(before)) {
        miss.press_error = press_error_of(solver, flown, engine::start_of(before.tick) - ready_moment(before));
    }

    if (miss.press_error != 0) {
        judged.remedy = path_of(before, {jump.wait - miss.press_error, flown.hold});
    } else if (judged.window) {
        judged.remedy = path_of(before, {jump.wait, judged.window->middle()});
    }
    return judged;
}

} // namespace hopstone
