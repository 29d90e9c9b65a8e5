#include "game/sim/generator/journey/journey_generator.hpp"

#include "game/sim/course/solver.hpp"
#include "game/sim/generator/journey/jump_layout.hpp"
#include "game/sim/generator/journey/pace.hpp"
#include "game/sim/generator/journey/themes.hpp"

#include <algorithm>
#include <array>

namespace hopstone {
namespace {

/// The windows of the two plain jumps that open a run.
constexpr std::array opening_windows{440.0, 350.0};
/// A long shot's window is at most this part of the safe hop's.
constexpr double long_shot_share = 0.7;

ProofDemand demand_for(const Leg& leg, const Piece& from, double window, Seconds cycle) {
    const double share = leg.recipe.has_pad() ? 0.45 : 0.65;
    // A plain window changes little between the places that are tried.
    const Millis margin = is_plain(leg.recipe) && !from.motion ? window_margin / 2 : window_margin;
    return {.window = std::max(window_floor + margin, static_cast<Millis>(window * share)),
            .opening = least_opening + opening_margin + static_cast<Millis>(300 * (1 - hardness_at(from.stretch))),
            .cycle = static_cast<Millis>(cycle * 1000 + 1),
            // Past a pad, the way must be by the pad.
            .holds = {100, leg.recipe.has_pad() ? 1150 : 1400}};
}

} // namespace

Piece JourneyGenerator::first_platform() const {
    Piece start = pillar(Kind::stone, 0, 0, 2);
    start.land = LandId::dawn;
    return start;
}

double JourneyGenerator::window_for(const Leg& leg) const {
    const int number = next_number();
    const double long_shot = std::max(0.62 * window_at(number, 750), 168.0);
    switch (leg.part) {
    case Leg::Part::safe_hop: return long_shot / long_shot_share;
    case Leg::Part::long_shot: return long_shot;
    case Leg::Part::ordinary: break;
    }
    const double usual = window_at(number, leg.hold) * leg.recipe.ease;
    const auto index = static_cast<std::size_t>(number - 1);
    return index < opening_windows.size() ? std::max(usual, opening_windows.at(index)) : usual;
}

LegGenerator::Proposal JourneyGenerator::propose(Leg leg, double relaxation, engine::Random& random) const {
    const bool is_long_shot = leg.part == Leg::Part::long_shot;
    const Piece& from = last_.front();
    const Stretch& launched_from = is_long_shot ? before_last_ : last_;
    Takeoff takeoff(launched_from);
    takeoff.from.x += launched_from.front().mark;
    takeoff.clear_from = Takeoff(last_).clear_from;

    // Each refusal draws the jump towards a level one of middling length, and widens it.
    const double wanted = window_for(leg);
    leg.hold = engine::mix(leg.hold, is_long_shot ? 950.0 : 600.0, relaxation);
    leg.top = engine::mix(leg.top, takeoff.from.y, leg.recipe.has_pad() ? 0 : relaxation);
    double window = wanted * (1 + 0.6 * relaxation);
    if (is_long_shot) {
        window = std::min(window, long_shot_share * 1000 * from.size.x / tuning_.reach_per_second);
    }

    const Seconds cycle = choose_cycle(from, random);
    Proposal proposal{JumpLayout(takeoff, leg, window, tuning_, random).build(cycle)};
    Stretch& stretch = proposal.stretch;
    label(stretch, leg);
    stretch.front().long_shot = is_long_shot ? long_shot_points(next_number()) : 0;

    Stretch in_the_way = stretch;
    if (is_long_shot) {
        in_the_way.insert(in_the_way.end(), last_.begin(), last_.end());
    }
    if (shows_whole_jump(launched_from.front(), in_the_way)) {
        const ProofDemand demand = demand_for(leg, from, wanted, cycle);
        proposal.proofs.emplace_back(from, stretch, demand, tuning_);
        if (is_long_shot) {
            proposal.proofs.emplace_back(before_last_.front(), in_the_way, demand, tuning_);
        }
    }
    return proposal;
}

} // namespace hopstone
