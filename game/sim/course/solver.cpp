#include "game/sim/course/solver.hpp"

#include "game/sim/rules/coast.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/rules/sure_landing.hpp"

#include <utility>

namespace hopstone {
namespace {

constexpr Window all_holds{0, full_charge};
/// A lucky scramble over a corner can be narrower than this, and is nothing to aim for.
constexpr Millis least_window = 16;
constexpr Millis wait_stride = 50;
constexpr Millis rough_stride = 20;

} // namespace

JumpSolver::JumpSolver(const World& world, Watchdog watchdog)
    : watchdog_(std::move(watchdog)), start_(world), waiting_(world, watchdog_), scratch_(world) {
    aim_at(world.tuning.aims_at_next ? std::optional(world.platform() + 1) : std::nullopt);
    start_.space = scratch_.space = waiting_.space();
}

void JumpSolver::move_ball(double along) {
    place_ball(start_, start_.ball().support, along);
    waiting_.restart(start_);
}

void JumpSolver::aim_at(std::optional<int> platform) {
    target_ = platform;
    likely_platform_ = platform.value_or(start_.platform() + 1);
    likely_entity_ = find_platform(start_, likely_platform_);
}

bool JumpSolver::set_up(const Jump& jump) {
    const Tick tick = launch_step(start_, jump);
    const std::optional<Ball> ball = waiting_.before(tick);
    if (!ball) {
        return false;
    }
    // Most flights change no entity but the ball, and a large course is slow to copy.
    if (scratch_.registry.revision() != start_.registry.revision()) {
        scratch_ = start_;
    }
    scratch_.registry.copy_from(start_.registry, start_.player);
    scratch_.tick = tick;
    scratch_.ball() = *ball;
    return true;
}

Outcome JumpSolver::fly(const Jump& jump) {
    return set_up(jump) ? hopstone::fly(scratch_, {true, jump}, events_, watchdog_) : Outcome{};
}

bool JumpSolver::is_sure_of(const Jump& jump) {
    const Tick tick = launch_step(start_, jump);
    const std::optional<Ball> ball = waiting_.before(tick);
    if (!ball || !counts(likely_platform_)) {
        return false;
    }
    const Vec2 velocity = launch_velocity(jump.hold, start_.tuning) * Vec2{start_.facing(), 1};
    const Departure departure{
        {ball->position, velocity, {0, -start_.tuning.gravity}}, engine::seconds_of(tick), ball->support};
    return is_sure_to_land(start_, departure, likely_entity_);
}

bool JumpSolver::lands(const Jump& jump) {
    if (!start_.registry.has<Onward>(start_.player)) {
        return advances(fly(jump).result);
    }
    if (is_sure_of(jump)) {
        return true;
    }
    if (!set_up(jump)) {
        return false;
    }
    events_.clear();
    for (step(scratch_, {true, jump}, events_); scratch_.phase() == Phase::flying; step(scratch_, {}, events_)) {
        if (const auto end = sure_end_of_slide(scratch_)) {
            return end->platform && counts(*end->platform);
        }
        if (!coast_unless_lost(scratch_)) {
            return false;
        }
    }
    return scratch_.phase() == Phase::ready && counts(scratch_.platform());
}

std::optional<Window> JumpSolver::longest_window(Millis wait, Millis probe_gap, Millis stride) {
    const auto passes = [&](Millis hold) { return lands({wait, hold}); };
    std::optional<Window> longest;
    for (Millis hold = 0; hold <= full_charge; hold += probe_gap) {
        if (!passes(hold)) {
            continue;
        }
        // Flying every hold is dear, so first see whether this window could be the longest at all.
        const Window rough = widen(hold, all_holds, probe_gap, full_charge, passes);
        if (longest && rough.last + probe_gap - (hold - probe_gap) <= longest->length()) {
            hold = rough.last;
            continue;
        }
        const Window found = widen(hold, all_holds, stride, full_charge, passes);
        if (!longest || found.length() > longest->length()) {
            longest = found;
        }
        hold = found.last;
    }
    return longest;
}

std::optional<Window> JumpSolver::window(Millis wait) {
    const auto found = longest_window(wait, least_window, 1);
    // Only a window shorter than the gap between probes can have been stepped over.
    return found && found->length() >= least_window ? found : longest_window(wait, 1, 1);
}

std::optional<Window> JumpSolver::rough_window(Millis wait) {
    return longest_window(wait, 4 * rough_stride, rough_stride);
}

std::optional<Window> JumpSolver::aimed_window(const Jump& jump, Millis stride) {
    const auto passes = [&](Millis hold) {
        const std::optional<int> target = std::exchange(target_, std::nullopt);
        const bool landed = lands({jump.wait, hold});
        target_ = target;
        return landed;
    };
    const Millis centre = std::min(jump.hold, full_charge);
    // A ball that falls between two platforms was most likely meant for the first of them, unless
    // the second is a long shot.
    const Millis leaning = long_shot_on_offer(start_) != nullptr ? 1 : 4;
    for (Millis away = 0; away <= leaning * full_charge; away += least_window) {
        const bool look_further = away % (leaning * least_window) == 0;
        for (const Millis hold : {centre - away, look_further ? centre + away / leaning : -1}) {
            if (all_holds.miss_by(hold) != 0 || !passes(hold)) {
                continue;
            }
            const Window found = widen(hold, all_holds, stride, full_charge, passes);
            if (found.length() >= least_window) {
                return found;
            }
        }
    }
    return std::nullopt;
}

JumpSolver::Plan JumpSolver::plan(Millis wanted, Millis patience) {
    const auto length = [](const std::optional<Window>& window) { return window ? window->length() : -1; };
    Plan best{0, window(0)};
    for (Millis wait = wait_stride; wait <= patience && length(best.window) < wanted; wait += wait_stride) {
        // A rough look first, since most moments are not worth flying in full. It may stop a stride short at each end.
        const Millis at_most = length(rough_window(wait)) + 2 * rough_stride;
        const Millis goal = length(best.window) < window_floor ? std::min(wanted, window_floor) : wanted;
        if (at_most > std::min(goal, length(best.window) + 3 * rough_stride)) {
            const auto exact = window(wait);
            if (length(exact) > length(best.window)) {
                best = {wait, exact};
            }
        }
    }
    return best;
}

} // namespace hopstone
