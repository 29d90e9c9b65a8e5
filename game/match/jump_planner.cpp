#include "game/match/jump_planner.hpp"

#include "game/sim/rules/hearts.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/rules/step.hpp"
#include "game/sim/runs/autoplayer.hpp"

namespace hopstone {
namespace {

constexpr Millis moment_gap = 50;
/// How many moments on each side of a press are looked at, since nobody presses exactly.
constexpr std::size_t moments_of_error = 2;
/// An earlier moment is taken if it is nearly as good as the best.
constexpr double good_enough = 0.9;

Millis moment_numbered(Millis lead, std::size_t number) {
    return lead + static_cast<Millis>(number) * moment_gap;
}

/// The holds that land at every one of the moments.
std::optional<Window> common_window(std::span<const std::optional<Window>> windows) {
    Window common{0, full_charge};
    for (const std::optional<Window>& window : windows) {
        if (!window) {
            return std::nullopt;
        }
        common = {std::max(common.first, window->first), std::min(common.last, window->last)};
    }
    return common.length() >= 0 ? std::optional(common) : std::nullopt;
}

JumpPlan plan_for(const std::optional<Window>& window) {
    return window ? JumpPlan{window->middle()} : JumpPlan{};
}

} // namespace

JumpChoice choice_in_turn(const World& world, std::size_t turn) {
    if (gate_ahead(world) != nullptr) {
        constexpr std::size_t charms = std::tuple_size_v<Gate>;
        return {JumpChoice::Aim::charm, turn % charms, charms};
    }
    if (long_shot_on_offer(world) != nullptr) {
        return {turn % 2 == 0 ? JumpChoice::Aim::next_platform : JumpChoice::Aim::long_shot, turn % 2, 2};
    }
    return {};
}

JumpPlanner::JumpPlanner(World world, Request request) : world_(std::move(world)), request_(std::move(request)) {
    world_.stance().since = world_.tick;
}

std::optional<JumpPlan> JumpPlanner::work() {
    if (request_.course) {
        return search_route();
    }
    if (request_.choice.aim == JumpChoice::Aim::charm) {
        return plan_for(charm_window(world_, request_.choice.number));
    }
    if (!solver_) {
        solver_.emplace(world_);
        solver_->aim_at(world_.platform() + (request_.choice.aim == JumpChoice::Aim::long_shot ? 2 : 1));
    }
    return timing_matters(world_) ? search_moments(*solver_) : plan_for(solver_->window(0));
}

std::optional<JumpPlan> JumpPlanner::search_moments(JumpSolver& solver) {
    const Millis wait = moment_numbered(request_.lead, windows_.size());
    if (wait > std::min(request_.lead + full_charge + longest_wait, request_.limit)) {
        return most_forgiving_moment();
    }
    windows_.push_back(solver.rough_window(wait));
    return std::nullopt;
}

JumpPlan JumpPlanner::most_forgiving_moment() const {
    struct Candidate {
        Jump jump;
        /// The lengths of the windows that hold for an exact press, a near one and a poor one, added up.
        Millis room = 0;
    };
    std::vector<Candidate> candidates;
    for (std::size_t number = moments_of_error; number + moments_of_error < windows_.size(); ++number) {
        Candidate candidate{{moment_numbered(request_.lead, number), 0}};
        for (std::size_t error = 0; error <= moments_of_error; ++error) {
            if (const auto window = common_window(std::span(windows_).subspan(number - error, 2 * error + 1))) {
                candidate.jump.hold = window->middle();
                candidate.room += window->length();
            }
        }
        const Jump& jump = candidate.jump;
        if (candidate.room > 0 && jump.wait >= request_.lead + jump.hold && jump.wait + jump.hold <= request_.limit) {
            candidates.push_back(candidate);
        }
    }
    if (candidates.empty()) {
        return {};
    }
    const auto most_room = static_cast<double>(std::ranges::max(candidates, {}, &Candidate::room).room);
    const auto chosen = std::ranges::find_if(
        candidates, [&](const Candidate& one) { return static_cast<double>(one.room) >= good_enough * most_room; });
    return {chosen->jump.hold, ready_moment(world_) + chosen->jump.wait};
}

std::optional<JumpPlan> JumpPlanner::search_route() {
    const bool is_timed = longest_useful_wait(world_) > 0;
    if (!route_search_) {
        const Tick soonest = world_.tick + (is_timed ? engine::step_of(request_.lead + full_charge) : 0);
        for (Events events; world_.tick < soonest && world_.phase() == Phase::ready;) {
            step(world_, {}, events);
        }
        if (world_.phase() != Phase::ready) {
            return JumpPlan{};
        }
        world_.stance().since = world_.tick;
        route_search_.emplace(*request_.course, world_, window_floor);
    }
    const bool has_more = route_search_->work();
    const std::optional<std::vector<Jump>>& route = route_search_->route();
    if (has_more && !route) {
        return std::nullopt;
    }
    const std::vector<Jump>& jumps = route ? *route : route_search_->nearest_route();
    if (jumps.empty()) {
        return JumpPlan{};
    }
    return JumpPlan{jumps[0].hold, is_timed ? std::optional(ready_moment(world_) + jumps[0].wait) : std::nullopt};
}

} // namespace hopstone
