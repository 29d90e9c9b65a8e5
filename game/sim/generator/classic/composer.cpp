#include "game/sim/generator/classic/composer.hpp"

#include "game/sim/generator/parts.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace hopstone {
namespace {

constexpr std::size_t opening_stones = 5;
constexpr double teaching_ease = 1.15;
constexpr double resting_ease = 1.2;
constexpr double testing_ease = 0.95;

bool needs_long_gap(const Recipe& recipe) {
    return recipe.extra != Extra::none && recipe.extra != Extra::backboard;
}

/// Whether both can be in one stretch and leave it readable.
bool go_together(const Recipe& a, const Recipe& b) {
    const auto both = [&](auto test) { return test(a) && test(b); };
    const auto either = [&](auto test) { return test(a) || test(b); };
    const auto has_extra = [](const Recipe& recipe) { return recipe.extra != Extra::none; };
    const auto has_surface = [](const Recipe& recipe) { return recipe.surface != Kind::stone; };

    const bool travels = a.travels() || b.travels();
    const bool compete = both(has_extra) || both(has_surface) || (a.travels() && b.travels());
    const bool too_busy = travels && either(has_extra);
    // A slippery platform could not carry the ball, and is too long to share the view with much.
    const bool too_slippery = (a.is_slippery() || b.is_slippery()) && (travels || either(needs_long_gap));
    return !compete && !too_busy && !too_slippery;
}

/// What each of two recipes that go together adds to plain stone. Values are only ever tested for
/// equality, so no course depends on the order or the size of an enum.
Recipe merged(const Recipe& a, const Recipe& b) {
    return {.surface = a.surface != Kind::stone ? a.surface : b.surface,
            .travel = a.travel != Travel::still ? a.travel : b.travel,
            .extra = a.extra != Extra::none ? a.extra : b.extra};
}

} // namespace

Composer::Composer(std::uint64_t seed)
    : random_(seed, 1), themes_{{.surface = Kind::ice},      {.surface = Kind::sand},     {.travel = Travel::shuttle},
                                {.surface = Kind::crumble},  {.extra = Extra::backboard}, {.extra = Extra::spring},
                                {.travel = Travel::ellipse}, {.extra = Extra::ramp},      {.travel = Travel::orbit},
                                {.extra = Extra::sparks},    {.extra = Extra::windmill}},
      phrase_(opening_stones) {
    // Three tiers, from gentle to demanding, each in its own order for each seed.
    shuffle(std::span(themes_).subspan(0, 4), random_);
    shuffle(std::span(themes_).subspan(4, 4), random_);
    shuffle(std::span(themes_).subspan(8), random_);
}

Recipe Composer::next() {
    if (phrase_.empty()) {
        compose_phrase();
    }
    const Recipe recipe = phrase_.back();
    phrase_.pop_back();
    return recipe;
}

void Composer::compose_phrase() {
    const bool teaching = taught_ < themes_.size();
    const Recipe theme = themes_[teaching ? taught_ : random_.below(themes_.size())];
    if (teaching) {
        ++taught_;
    }

    Recipe first = theme;
    first.ease = teaching ? teaching_ease : 1;
    phrase_.push_back(first);
    // Waiting twice running for the same hazard is a chore, so something else comes between.
    phrase_.push_back(theme.has_hazard() ? combined({}) : theme);
    phrase_.push_back(combined(theme));
    if (!teaching && random_.chance(0.6)) {
        phrase_.push_back(combined(themes_[random_.below(themes_.size())]));
    }
    phrase_.push_back(easy_recipe());

    for (std::size_t i = 0; i + 1 < phrase_.size(); ++i) {
        // A travelling platform and a long way on from it would not fit in one view.
        if (needs_long_gap(phrase_[i + 1])) {
            phrase_[i].travel = Travel::still;
        }
        // There is no waiting on a platform that crumbles.
        const bool must_wait = phrase_[i].needs_timing() || phrase_[i + 1].needs_timing();
        if (phrase_[i].surface == Kind::crumble && must_wait) {
            phrase_[i].surface = Kind::stone;
        }
    }
    std::ranges::reverse(phrase_);
}

Recipe Composer::combined(Recipe theme) {
    for (int attempt = 0; attempt < 6; ++attempt) {
        const Recipe other = themes_[random_.below(taught_)];
        if (go_together(theme, other)) {
            return merged(theme, other);
        }
    }
    theme.ease = testing_ease;
    return theme;
}

Recipe Composer::easy_recipe() {
    static constexpr std::array prizes{Kind::lantern, Kind::chime,   Kind::kiosk, Kind::music_box,
                                       Kind::lantern, Kind::lantern, Kind::chime};
    Recipe recipe{.ease = resting_ease};
    ++phrases_since_prize_;
    const bool prize_due = phrases_since_prize_ >= 3 || (phrases_since_prize_ == 2 && random_.chance(0.5));
    if (prize_due) {
        // The first four come in rising order; after that the rich ones are rare.
        recipe.surface = prizes.at(prizes_given_ < 4 ? prizes_given_ : random_.below(prizes.size()));
        ++prizes_given_;
        phrases_since_prize_ = 0;
    }
    return recipe;
}

} // namespace hopstone
