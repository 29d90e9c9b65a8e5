#include "game/generator/classic/classic_generator.hpp"

#include "engine/core/prefetcher.hpp"
#include "game/generator/classic/difficulty.hpp"
#include "game/generator/proof.hpp"

#include <stdexcept>

namespace hopstone {
namespace {

constexpr int attempts_for_each_recipe = 24;
/// The proof asks for this much more than the promise, to cover the gaps in its lattice.
constexpr Millis window_margin = 20;
constexpr Millis opening_margin = 150;

Seconds choose_cycle(const Piece& from, engine::Random& random) {
    if (from.motion) {
        return std::abs(from.motion.period);
    }
    // Whole numbers of steps, and short enough to bring an opening round within the longest wait.
    return static_cast<double>(30 + 2 * random.below(5)) / 10;
}

bool fits_view(const Piece& from, const Stretch& stretch) {
    Bounds needed = visible_part(from, range_of(from));
    for (const Piece& piece : stretch) {
        needed = needed.joined(visible_part(piece, range_of(piece)));
    }
    return needed.size().x <= stretch_limit.x && needed.size().y <= stretch_limit.y;
}

} // namespace

Stretch Generator::operator()() {
    last_ = last_.empty() ? starting_stretch() : build(composer_.next());
    return last_;
}

void Generator::skip(Stretch made) {
    if (!last_.empty()) {
        composer_.next();
    }
    last_ = std::move(made);
}

Stretch Generator::build(const Recipe& recipe) const {
    const int number = last_.front().stretch + 1;
    engine::Random random(seed_, 1000 + static_cast<std::uint64_t>(number));
    for (const Recipe& tried : {recipe, Recipe{.surface = recipe.surface}, Recipe{}}) {
        const double usual = usual_window(number) * tried.ease;
        for (int attempt = 0; attempt < attempts_for_each_recipe; ++attempt) {
            // Each refusal asks a little less, and lets the next proposal differ a little more.
            const double wanted = usual * (0.85 - 0.02 * attempt);
            const double window = usual * random.between(0.92 - 0.015 * attempt, 1.08 + 0.03 * attempt);
            const Brief brief{tried, number, window, choose_cycle(last_.front(), random)};
            Stretch stretch = lay_out(last_, brief, tuning_, random);
            if (acceptable(stretch, brief, wanted)) {
                return stretch;
            }
        }
    }
    throw std::logic_error("no fair stretch can be built with this tuning");
}

bool Generator::acceptable(const Stretch& stretch, const Brief& brief, double wanted_window) const {
    const Extra extra = brief.recipe.extra;
    const double share = extra == Extra::ramp || extra == Extra::spring ? 0.55 : 1;
    const Demand demand{
        .window = std::max(window_floor + window_margin, static_cast<Millis>(wanted_window * share)),
        .opening = least_opening + opening_margin + static_cast<Millis>(300 * (1 - difficulty(brief.number))),
        .cycle = static_cast<Millis>(brief.cycle * 1000 + 1),
    };
    return fits_view(last_.front(), stretch) && prove(last_.front(), stretch, demand, tuning_);
}

StretchSource prefetched_course(std::uint64_t seed, const std::vector<Piece>& known) {
    Generator generator(seed);
    const StretchSource made = listed_course(known);
    for (Stretch stretch = made(); !stretch.empty(); stretch = made()) {
        generator.skip(stretch);
    }
    const auto ahead = std::make_shared<engine::Prefetcher<Stretch>>(std::move(generator), 8);
    return [ahead, first = listed_course(known)] {
        Stretch stretch = first();
        return stretch.empty() ? ahead->take() : stretch;
    };
}

} // namespace hopstone
