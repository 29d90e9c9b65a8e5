#include "game/features/editor/model/legs.hpp"

#include "game/sim/course/solver.hpp"
#include "game/sim/rules/launch.hpp"

namespace hopstone {
namespace {

constexpr Window every_hold{0, full_charge};
constexpr Millis probe_gap = 25;
constexpr Millis rough_stride = 8;
constexpr Millis wait_stride = 200;
constexpr Tick steps_between_dots = 7;

struct Aim {
    int piece;
    /// The way that the ball must face on landing, or 0 for either.
    double facing;
};

bool lands_on(JumpSolver& solver, const Jump& jump, const Aim& aim) {
    const bool landed = solver.fly(jump).result != Result::missed;
    return landed && solver.aftermath().platform() == aim.piece && solver.aftermath().facing() * aim.facing >= 0;
}

struct Opening {
    Millis wait;
    Window window;
};

/// Finds roughly the widest window on to a piece. It tries `first_wait` first, and stops at a fair window.
std::optional<Opening> widest_opening(const World& rest, const Aim& aim, Millis first_wait) {
    JumpSolver solver(rest);
    std::optional<Opening> best;
    const auto try_wait = [&](Millis wait) {
        const auto passes = [&](Millis hold) { return lands_on(solver, {wait, hold}, aim); };
        for (Millis hold = 0; hold <= full_charge; hold += probe_gap) {
            if (passes(hold)) {
                const Window found = widen(hold, {hold, full_charge}, probe_gap, full_charge, passes);
                if (!best || found.length() > best->window.length()) {
                    best = Opening{wait, found};
                }
                hold = found.last;
            }
        }
    };
    try_wait(first_wait);
    for (Millis wait = 0, patience = longest_useful_wait(rest);
         wait <= patience && (!best || best->window.length() < window_floor); wait += wait_stride) {
        if (wait != first_wait) {
            try_wait(wait);
        }
    }
    return best;
}

} // namespace

RouteLeg LegWalker::leg_from(const World& rest, const Jump& jump, World& landed) const {
    RouteLeg leg{.jump = jump, .window = {}, .top = rest.ball().position};
    landed = rest;
    Events events;
    while (landed.score().jumps == rest.score().jumps && landed.phase() == Phase::ready) {
        step(landed, command_for(landed, jump), events);
    }
    for (Tick steps = 0; landed.phase() == Phase::flying; ++steps) {
        if (steps % steps_between_dots == 0) {
            leg.dots.push_back(landed.ball().position);
        }
        leg.top = steps == 0 || landed.ball().position.y > leg.top.y ? landed.ball().position : leg.top;
        step(landed, {}, events);
    }
    leg.to = draft_->items.at(static_cast<std::size_t>(landed.platform() - 1)).id;
    leg.facing = landed.facing();
    leg.lands_at = landed.time();

    JumpSolver solver(rest);
    const auto passes = [&](Millis hold) {
        return lands_on(solver, {jump.wait, hold}, {landed.platform(), leg.facing});
    };
    const Window rough = widen(jump.hold, every_hold, rough_stride, full_charge, passes);
    leg.window = {widen(rough.first, {0, rough.first}, 1, rough_stride, passes).first,
                  widen(rough.last, {rough.last, full_charge}, 1, rough_stride, passes).last};
    return leg;
}

void LegWalker::take(const Jump& jump) {
    World landed;
    legs_.push_back(leg_from(rests_.back(), jump, landed));
    rests_.push_back(std::move(landed));
}

bool LegWalker::take_similar(const RouteLeg& old) {
    const Aim aim{draft_->number_of(old.to), old.facing};
    if (aim.piece == 0 || at_goal(rests_.back())) {
        return false;
    }
    JumpSolver solver(rests_.back());
    const auto still_lands = [&](Millis by) {
        return lands_on(solver, {old.jump.wait, std::max<Millis>(old.jump.hold + by, 0)}, aim);
    };
    if (still_lands(0) && still_lands(-window_floor / 2) && still_lands(window_floor / 2)) {
        take(old.jump);
        return true;
    }
    const std::optional<Opening> opening = widest_opening(rests_.back(), aim, old.jump.wait);
    if (!opening) {
        return false;
    }
    // As far through its window as before, since the next jump may need that end of the piece.
    const Millis probes = opening->window.length() / probe_gap;
    const Millis probe = probes * (old.jump.hold - old.window.first) / std::max<Millis>(old.window.length(), 1);
    take({opening->wait, opening->window.first + probe * probe_gap});
    return true;
}

std::optional<RouteLeg> LegWalker::aside_to(PieceId piece) const {
    constexpr std::size_t most_tried = 3;
    const Draft::Item* item = draft_->find(piece);
    if (item == nullptr || !is_platform(item->blueprint->piece.kind)) {
        return std::nullopt;
    }
    const Aim aim{draft_->number_of(piece), 0};
    std::multimap<double, const World*> by_distance;
    for (const World& rest : rests_) {
        const Vec2 way = item->blueprint->top_at(0, 0) - rest.ball().position;
        if (rest.platform() == aim.piece) {
            return std::nullopt;
        }
        if (!at_goal(rest)) {
            by_distance.emplace(engine::length(way) * (way.x * rest.facing() > 0 ? 1 : 3), &rest);
        }
    }
    std::size_t tried = 0;
    for (const auto& [distance, rest] : by_distance) {
        if (tried == most_tried) {
            break;
        }
        ++tried;
        if (const std::optional<Opening> opening = widest_opening(*rest, aim, 0)) {
            World landed;
            return leg_from(
                *rest, {opening->wait, opening->window.first + opening->window.length() / probe_gap / 2 * probe_gap},
                landed);
        }
    }
    return std::nullopt;
}

} // namespace hopstone
