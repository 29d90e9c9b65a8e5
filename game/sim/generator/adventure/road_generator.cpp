#include "game/sim/generator/adventure/road_generator.hpp"

#include "game/sim/generator/journey/jump_layout.hpp"
#include "game/sim/generator/journey/themes.hpp"

#include <utility>

namespace hopstone {
namespace {

using Place = RoadLeg::Place;

// In metres. A charm's part of a gate takes over 300 ms of hold, and from the far end of the widest platform that
// may stand before a gate, a full charge still covers 300 ms of the last part.
constexpr double gate_width = 5.7;
constexpr double gap_at_gate = 0.8;
constexpr double widest_before_gate = 2.8;
constexpr double width_after_gate = 2.4;

// In milliseconds.
constexpr double narrowest_window = 112;
/// Each refusal draws a window towards this: a narrow one may be too narrow to prove, and a wide one to show.
constexpr double easy_window = 280;
constexpr double widest_window = 680;
constexpr double widest_moving_window = 600;
constexpr double shortest_under_hazard = 700;
constexpr double hold_over_pad = 920;
/// A pad that the way must go by stands where this hold comes down, and its window can be no wider than the second.
constexpr double bounce_hold = 740;
constexpr double widest_bounce_window = 420;

/// A long shot's points grow with the lands.
int long_shot_points_in(LandId land) {
    return 10 + 4 * static_cast<int>(land);
}

/// Between a platform and the near edge of the next.
double gap_needed(const Leg& leg) {
    if (leg.recipe.has_hazard()) {
        return 1.6;
    }
    return (leg.recipe.travels() ? 1.5 : 0.7) + 0.5 * std::max(leg.rise, 0.0);
}

ProofDemand road_demand(const Leg& leg, const Piece& from, const Piece& to, Seconds cycle) {
    // A plain window changes little between the places that are tried.
    const Millis margin = is_plain(leg.recipe) && !from.motion ? window_margin / 2 : window_margin;
    // Half of the platform's own window, up to a point, since a longer range is dear to prove.
    const double half_window = to.size.x / Tuning{}.reach_per_second * 1000 / (leg.recipe.has_pad() ? 4 : 2);
    return {.window = std::clamp<Millis>(static_cast<Millis>(half_window), window_floor + margin, 220),
            .opening = least_opening + 2 * opening_margin,
            .cycle = static_cast<Millis>(cycle * 1000 + 1),
            .holds = {100, full_charge - window_margin}};
}

} // namespace

Piece RoadGenerator::first_platform() const {
    const Leg& leg = road_.at(reached_).leg;
    Piece start = pillar(Kind::stone, 0, leg.top, 2);
    start.land = leg.land;
    return start;
}

std::optional<Leg> RoadGenerator::next_leg() {
    return reached_ + 1 < road_.size() ? std::optional(road_[++reached_].leg) : std::nullopt;
}

Piece RoadGenerator::beside_last(double gap, double width) const {
    const Takeoff takeoff(last_);
    return pillar(Kind::stone, takeoff.clear_from + gap + width / 2, takeoff.from.y, width);
}

double RoadGenerator::window_for(const Leg& leg, double relaxation) const {
    // Only some of a platform can be reached by a pad, and a backboard's ledge is narrower than its window.
    const double allowance = leg.recipe.extra == Extra::backboard ? 1.35 : leg.recipe.has_pad() ? 1.2 : 1;
    const double wanted = grade_.window_share * leg.recipe.ease * allowance * leg.hold;
    const double widest = leg.recipe.travels() ? widest_moving_window : widest_window;
    return engine::mix(std::clamp(wanted, narrowest_window, widest), easy_window, relaxation);
}

// A wide window reaches back a long way, and its near end must still be beyond the gap.
double RoadGenerator::hold_that_clears(Leg leg, const Takeoff& takeoff, double relaxation) const {
    const double near_edge = takeoff.clear_from + gap_needed(leg) - takeoff.from.x;
    while (level_reach(leg.hold - window_for(leg, relaxation) / 2, tuning_) < near_edge) {
        leg.hold += 10;
    }
    return leg.hold;
}

// The hazard hangs high enough for the gap under it to be narrower than it is.
Stretch RoadGenerator::with_hazard(Leg leg, const Takeoff& takeoff, double window, Seconds cycle,
                                   engine::Random& random) const {
    const Recipe recipe = std::exchange(leg.recipe, {.surface = leg.recipe.surface});
    const Piece platform = JumpLayout(takeoff, leg, window, tuning_, random).build(cycle).front();
    const std::size_t sparks = recipe.ease > 1 ? 1 : static_cast<std::size_t>(1 + tuning_.grade / 2);
    return {platform, recipe.extra == Extra::sparks ? cage_before(platform, takeoff, sparks, cycle, random)
                                                    : blade_before(platform, takeoff, cycle, random)};
}

// The platform is in reach of a direct jump, and the pad throws a short one on to it.
Stretch RoadGenerator::with_pad_in_gap(Leg leg, const Takeoff& takeoff, double relaxation,
                                       engine::Random& random) const {
    const bool is_spring = leg.recipe.extra == Extra::spring;
    leg.recipe = {.surface = leg.recipe.surface};
    leg.hold = hold_over_pad;
    const Piece platform = JumpLayout(takeoff, leg, window_for(leg, relaxation), tuning_, random).build(0).front();
    const double gap = platform.at.x - platform.size.x / 2 - takeoff.clear_from;
    Piece pad = is_spring ? Piece{.kind = Kind::spring, .size = {0, 0.5}}
                          : Piece{.kind = Kind::ramp, .size = {0, 0.26}, .degrees = -11};
    pad.size.x = round_to_mm(std::max(gap - 0.6, 0.6));
    const double top = is_spring ? platform.top() - 1.1 : (platform.top() + takeoff.from.y) / 2;
    pad.at = round_to_mm({takeoff.clear_from + gap / 2, top - pad.size.y / 2});
    return {platform, pad};
}

Stretch RoadGenerator::lay_out(Leg leg, double relaxation, Seconds cycle, engine::Random& random) const {
    const RoadLeg& planned = road_.at(reached_);
    if (planned.place == Place::gate) {
        Piece terrace = beside_last(gap_at_gate, gate_width);
        terrace.gate = planned.charms;
        return {terrace};
    }
    if (planned.place == Place::after_gate) {
        return {beside_last(gap_at_gate, width_after_gate)};
    }
    Takeoff takeoff(last_);
    takeoff.from.x += last_.front().mark;
    if (leg.recipe.has_pad()) {
        leg.hold = bounce_hold;
        if (grade_.window_share * bounce_hold > widest_bounce_window) {
            return with_pad_in_gap(leg, takeoff, relaxation, random);
        }
    } else {
        leg.top = engine::mix(leg.top, takeoff.from.y, relaxation);
        leg.hold = engine::mix(leg.hold, 600.0, relaxation);
        leg.hold = leg.recipe.has_hazard() ? std::max(leg.hold, shortest_under_hazard) : leg.hold;
        leg.hold = hold_that_clears(leg, takeoff, relaxation);
    }
    double window = window_for(leg, relaxation);
    if (planned.place == Place::before_gate) {
        // Level, so that the width is the window's own.
        leg.top = takeoff.from.y;
        window = std::min(window, widest_before_gate / tuning_.reach_per_second * 1000);
    }
    return leg.recipe.has_hazard() ? with_hazard(leg, takeoff, window, cycle, random)
                                   : JumpLayout(takeoff, leg, window, tuning_, random).build(cycle);
}

LegGenerator::Proposal RoadGenerator::propose(Leg leg, double relaxation, engine::Random& random) const {
    const Piece& from = last_.front();
    const Seconds cycle = choose_cycle(from, random);
    Proposal proposal{lay_out(leg, relaxation, cycle, random)};
    Stretch& stretch = proposal.stretch;
    label(stretch, leg);
    if (!shows_whole_jump(from, stretch)) {
        return proposal;
    }
    Stretch in_the_way = stretch;
    in_the_way.insert(in_the_way.end(), last_.begin(), last_.end());
    const ProofDemand demand = road_demand(leg, from, stretch.front(), cycle);
    // A long shot that was refused is not tried for long, since each refusal spoils the safe jump's window.
    const bool is_long_shot = leg.part == Leg::Part::long_shot && relaxation < 0.25;
    if (is_long_shot && shows_whole_jump(before_last_.front(), in_the_way)) {
        stretch.front().long_shot = long_shot_points_in(leg.land);
        proposal.proofs.emplace_back(before_last_.front(), in_the_way, demand, tuning_);
    }
    proposal.proofs.emplace_back(from, stretch, demand, tuning_);
    return proposal;
}

} // namespace hopstone
