#include "game/sim/generator/classic/classic_generator.hpp"

#include "game/sim/generator/classic/composer.hpp"
#include "game/sim/generator/classic/layout.hpp"
#include "game/sim/generator/parts.hpp"

#include <array>
#include <stdexcept>

namespace hopstone {
namespace {

constexpr int attempts_for_each_recipe = 24;

ProofDemand demand_of(const StretchSpec& spec, double wanted_window) {
    const double share = spec.recipe.has_pad() ? 0.55 : 1;
    return {
        .window = std::max(window_floor + window_margin, static_cast<Millis>(wanted_window * share)),
        .opening = least_opening + opening_margin + static_cast<Millis>(300 * (1 - difficulty(spec.number))),
        .cycle = static_cast<Millis>(spec.cycle * 1000 + 1),
    };
}

} // namespace

std::optional<Stretch> ClassicGenerator::work() {
    if (last_.empty()) {
        last_ = starting_stretch();
        return last_;
    }
    if (!search_) {
        search_ = Search{composer_.next(), {seed_, 1000 + static_cast<std::uint64_t>(next_number())}};
    }
    while (!search_->proof) {
        propose(*search_);
    }
    const std::optional<bool> fair = search_->proof->work();
    if (fair == true) {
        last_ = std::move(search_->proposal);
        search_.reset();
        return last_;
    }
    if (fair == false) {
        search_->proof.reset();
    }
    return std::nullopt;
}

void ClassicGenerator::skip(Stretch made) {
    if (!last_.empty()) {
        composer_.next();
    }
    last_ = std::move(made);
}

void ClassicGenerator::propose(Search& search) const {
    const std::array fallbacks{search.recipe, Recipe{.surface = search.recipe.surface}, Recipe{}};
    const auto round = static_cast<std::size_t>(search.attempts / attempts_for_each_recipe);
    const int attempt = search.attempts++ % attempts_for_each_recipe;
    if (round == fallbacks.size()) {
        throw std::logic_error("no fair stretch can be built with this tuning");
    }
    const Recipe& recipe = fallbacks.at(round);
    const double usual = usual_window(next_number()) * recipe.ease;
    // Each refusal asks a little less, and lets the next proposal differ a little more.
    const double wanted = usual * (0.85 - 0.02 * attempt);
    const double window = usual * search.random.between(0.92 - 0.015 * attempt, 1.08 + 0.03 * attempt);
    const StretchSpec spec{recipe, next_number(), window, choose_cycle(last_.front(), search.random)};
    search.proposal = lay_out(last_, spec, tuning_, search.random);
    if (fits_view(last_.front(), search.proposal)) {
        search.proof.emplace(last_.front(), search.proposal, demand_of(spec, wanted), tuning_);
    }
}

} // namespace hopstone
