#include "game/sim/generator/journey/journey_generator.hpp"

#include "game/sim/course/solver.hpp"
#include "game/sim/generator/journey/jump_layout.hpp"
#include "game/sim/generator/journey/pace.hpp"
#include "game/sim/generator/journey/themes.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace hopstone {
namespace {

constexpr int attempts_for_each_leg = 16;
/// The windows of the two plain jumps that open a run.
constexpr std::array opening_windows{440.0, 350.0};
/// A long shot's window is at most this part of the safe hop's.
constexpr double long_shot_share = 0.7;
/// The view is this much taller than a stretch may be, and the top of a jump may use it.
constexpr double headroom = 0.65;

/// A leg that cannot be proved loses its moving parts, and then everything.
Leg simplified(Leg leg, int times) {
    if (times > 2) {
        throw std::logic_error("no fair stretch can be built with this tuning");
    }
    if (times > 0) {
        leg.recipe = times == 1 ? Recipe{.surface = leg.recipe.surface} : Recipe{};
        leg.hold = leg.part == Leg::Part::long_shot ? 600 : leg.hold;
        leg.part = Leg::Part::ordinary;
    }
    return leg;
}

bool shows_whole_jump(const Piece& from, const Stretch& stretch) {
    const bool is_direct = std::ranges::none_of(
        stretch, [](const Piece& piece) { return piece.kind == Kind::ramp || piece.kind == Kind::spring; });
    const double height = highest_point(from, stretch.front()).y - view_needed(from, stretch).min.y;
    return fits_view(from, stretch) && (!is_direct || height <= stretch_limit.y + headroom);
}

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

std::optional<Stretch> JourneyGenerator::work() {
    if (last_.empty()) {
        Piece start = pillar(Kind::stone, 0, 0, 2);
        start.land = LandId::dawn;
        accept({start});
        return last_;
    }
    if (!search_) {
        search_ = Search{planner_.next(), {seed_, 2000 + static_cast<std::uint64_t>(next_number())}};
    }
    std::vector<Proof>& proofs = search_->proofs;
    while (proofs.empty()) {
        propose(*search_);
    }
    const std::optional<bool> fair = proofs.back().work();
    if (fair == false) {
        proofs.clear();
    } else if (fair == true) {
        proofs.pop_back();
        if (proofs.empty()) {
            accept(std::move(search_->proposal));
            return last_;
        }
    }
    return std::nullopt;
}

void JourneyGenerator::skip(Stretch made) {
    if (!last_.empty()) {
        planner_.next();
    }
    accept(std::move(made));
}

void JourneyGenerator::accept(Stretch stretch) {
    before_last_ = std::exchange(last_, std::move(stretch));
    search_.reset();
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

void JourneyGenerator::propose(Search& search) const {
    Leg leg = simplified(search.leg, search.attempts / attempts_for_each_leg);
    const int attempt = search.attempts++ % attempts_for_each_leg;
    const bool is_long_shot = leg.part == Leg::Part::long_shot;
    const Piece& from = last_.front();
    const Stretch& launched_from = is_long_shot ? before_last_ : last_;
    Takeoff takeoff(launched_from);
    takeoff.from.x += launched_from.front().mark;
    takeoff.clear_from = Takeoff(last_).clear_from;

    // Each refusal draws the jump towards a level one of middling length, and widens it.
    const double wanted = window_for(leg);
    const double relaxation = static_cast<double>(attempt) / attempts_for_each_leg;
    leg.hold = engine::mix(leg.hold, is_long_shot ? 950.0 : 600.0, relaxation);
    leg.top = engine::mix(leg.top, takeoff.from.y, leg.recipe.has_pad() ? 0 : relaxation);
    double window = wanted * (1 + 0.6 * relaxation);
    if (is_long_shot) {
        window = std::min(window, long_shot_share * 1000 * from.size.x / tuning_.reach_per_second);
    }

    const Seconds cycle = choose_cycle(from, search.random);
    Stretch& stretch = search.proposal = JumpLayout(takeoff, leg, window, tuning_, search.random).build(cycle);
    for (Piece& piece : stretch) {
        piece.stretch = next_number();
    }
    stretch.front().land = leg.land;
    stretch.front().set_piece = !leg.set_piece.empty();
    stretch.front().long_shot = is_long_shot ? long_shot_points(next_number()) : 0;

    Stretch in_the_way = stretch;
    if (is_long_shot) {
        in_the_way.insert(in_the_way.end(), last_.begin(), last_.end());
    }
    if (shows_whole_jump(launched_from.front(), in_the_way)) {
        const ProofDemand demand = demand_for(leg, from, wanted, cycle);
        search.proofs.emplace_back(from, stretch, demand, tuning_);
        if (is_long_shot) {
            search.proofs.emplace_back(before_last_.front(), in_the_way, demand, tuning_);
        }
    }
}

} // namespace hopstone
