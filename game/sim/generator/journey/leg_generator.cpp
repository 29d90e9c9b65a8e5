#include "game/sim/generator/journey/leg_generator.hpp"

#include <stdexcept>
#include <utility>

namespace hopstone {
namespace {

constexpr int attempts_for_each_leg = 16;
/// The view is this much taller than a stretch may be, and the top of a jump may use it.
constexpr double headroom = 0.65;

/// A leg that cannot be proved loses its moving parts, and then everything but being the goal.
Leg simplified(Leg leg, int times) {
    if (times > 2) {
        throw std::logic_error("no fair stretch can be built with this tuning");
    }
    if (times > 0) {
        const bool keeps_surface = times == 1 || leg.recipe.surface == Kind::goal;
        leg.recipe = keeps_surface ? Recipe{.surface = leg.recipe.surface} : Recipe{};
        leg.hold = leg.part == Leg::Part::long_shot ? 600 : leg.hold;
        leg.part = Leg::Part::ordinary;
    }
    return leg;
}

} // namespace

bool shows_whole_jump(const Piece& from, const Stretch& stretch) {
    const bool is_direct = std::ranges::none_of(
        stretch, [](const Piece& piece) { return piece.kind == Kind::ramp || piece.kind == Kind::spring; });
    const double height = highest_point(from, stretch.front()).y - view_needed(from, stretch).min.y;
    return fits_view(from, stretch) && (!is_direct || height <= stretch_limit.y + headroom);
}

std::optional<Stretch> LegGenerator::work() {
    if (last_.empty()) {
        accept({first_platform()});
        return last_;
    }
    if (!search_) {
        const std::optional<Leg> leg = next_leg();
        if (!leg) {
            return Stretch{};
        }
        search_ = Search{*leg, {seed_, 2000 + static_cast<std::uint64_t>(next_number())}};
    }
    Proposal& proposal = search_->proposal;
    if (proposal.proofs.empty()) {
        const int attempt = search_->attempts++;
        const double relaxation = static_cast<double>(attempt % attempts_for_each_leg) / attempts_for_each_leg;
        proposal = propose(simplified(search_->leg, attempt / attempts_for_each_leg), relaxation, search_->random);
        return std::nullopt;
    }
    const std::optional<bool> fair = proposal.proofs.back().work();
    if (fair == false) {
        proposal.proofs.clear();
    } else if (fair == true) {
        proposal.proofs.pop_back();
        if (proposal.proofs.empty()) {
            accept(std::move(proposal.stretch));
            return last_;
        }
    }
    return std::nullopt;
}

void LegGenerator::skip(Stretch made) {
    if (!last_.empty()) {
        next_leg();
    }
    accept(std::move(made));
}

void LegGenerator::accept(Stretch stretch) {
    before_last_ = std::exchange(last_, std::move(stretch));
    search_.reset();
}

void LegGenerator::label(Stretch& stretch, const Leg& leg) const {
    for (Piece& piece : stretch) {
        piece.stretch = next_number();
    }
    stretch.front().land = leg.land;
    stretch.front().set_piece = !leg.set_piece.empty();
}

} // namespace hopstone
