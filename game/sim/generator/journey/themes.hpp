#pragma once

#include "engine/core/random.hpp"
#include "game/sim/generator/journey/leg.hpp"
#include "game/sim/generator/recipe.hpp"
#include "game/sim/rules/land_id.hpp"

#include <vector>

namespace hopstone {

// What each land is made of. A theme is a recipe that differs from plain stone in one way.

bool is_plain(const Recipe& recipe);
/// A bonus platform is not a theme, as it asks nothing new of a jump.
std::vector<Recipe> themes_in(const Recipe& recipe);

/// What a land shows at least once before its set piece.
std::vector<Recipe> required_recipes(LandId land, engine::Random& random);

Recipe draw_theme(engine::Random& random);
/// Dawn has no favourites or blends: it takes any theme.
Recipe draw_favourite(LandId land, engine::Random& random);
Recipe draw_blend(LandId land, engine::Random& random);

Kind draw_prize(engine::Random& random);

/// Whether a leg is fair, and fits the view, after the one before.
bool can_follow(const Leg& before, const Leg& leg);

} // namespace hopstone
