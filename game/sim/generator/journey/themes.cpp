#include "game/sim/generator/journey/themes.hpp"

#include <array>

namespace hopstone {
namespace {

struct LandRecipes {
    std::vector<Recipe> favourites;
    /// Two themes at once.
    std::vector<Recipe> blends;
};

const LandRecipes& recipes_of(LandId land) {
    static const std::array<LandRecipes, land_names.size()> by_land{{
        {},
        {{{.extra = Extra::spring}, {.travel = Travel::shuttle}},
         {{.surface = Kind::crumble, .extra = Extra::spring}, {.travel = Travel::shuttle, .ease = 0.9}}},
        {{{.surface = Kind::ice}, {.extra = Extra::backboard}}, {{.surface = Kind::ice, .extra = Extra::backboard}}},
        {{{.surface = Kind::sand}, {.extra = Extra::ramp}, {.surface = Kind::crumble}},
         {{.surface = Kind::crumble, .extra = Extra::ramp}, {.surface = Kind::crumble, .extra = Extra::backboard}}},
        {{{.extra = Extra::sparks}, {.extra = Extra::windmill}, {.surface = Kind::lantern}},
         {{.surface = Kind::chime, .extra = Extra::sparks}, {.surface = Kind::lantern, .extra = Extra::windmill}}},
        {{{.travel = Travel::ellipse}, {.travel = Travel::orbit}},
         {{.travel = Travel::ellipse, .ease = 0.9}, {.travel = Travel::orbit, .ease = 0.9}}},
    }};
    return by_land.at(static_cast<std::size_t>(land));
}

template <typename List> auto one_from(const List& list, engine::Random& random) {
    return list.at(random.below(list.size()));
}

} // namespace

bool is_plain(const Recipe& recipe) {
    return recipe.surface == Kind::stone && !recipe.travels() && recipe.extra == Extra::none;
}

std::vector<Recipe> themes_in(const Recipe& recipe) {
    const Kind surface = traits(recipe.surface).prize > 0 ? Kind::stone : recipe.surface;
    std::vector<Recipe> themes{{.extra = recipe.extra}, {.travel = recipe.travel}, {.surface = surface}};
    std::erase_if(themes, is_plain);
    return themes;
}

std::vector<Recipe> required_recipes(LandId land, engine::Random& random) {
    if (land != LandId::dawn) {
        return recipes_of(land).favourites;
    }
    const Recipe first = draw_theme(random);
    Recipe second = draw_theme(random);
    while (second == first) {
        second = draw_theme(random);
    }
    return {first, second};
}

Recipe draw_theme(engine::Random& random) {
    static constexpr std::array<Recipe, 11> themes{{{.surface = Kind::ice},
                                                    {.surface = Kind::sand},
                                                    {.surface = Kind::crumble},
                                                    {.travel = Travel::shuttle},
                                                    {.travel = Travel::ellipse},
                                                    {.travel = Travel::orbit},
                                                    {.extra = Extra::backboard},
                                                    {.extra = Extra::spring},
                                                    {.extra = Extra::ramp},
                                                    {.extra = Extra::sparks},
                                                    {.extra = Extra::windmill}}};
    return one_from(themes, random);
}

Recipe draw_favourite(LandId land, engine::Random& random) {
    return one_from(recipes_of(land).favourites, random);
}

Recipe draw_blend(LandId land, engine::Random& random) {
    return one_from(recipes_of(land).blends, random);
}

Kind draw_prize(engine::Random& random) {
    static constexpr std::array prizes{Kind::lantern, Kind::lantern, Kind::lantern,
                                       Kind::chime,   Kind::chime,   Kind::kiosk};
    return one_from(prizes, random);
}

bool can_follow(const Leg& before, const Leg& leg) {
    const Recipe& from = before.recipe;
    const Recipe& to = leg.recipe;
    const bool needs_long_gap = to.has_pad() || to.has_hazard() || leg.part == Leg::Part::safe_hop;
    const bool must_wait_on_crumble = from.surface == Kind::crumble && to.needs_timing();
    const bool too_wide_for_view = (from.travels() || from.is_slippery()) && needs_long_gap;
    // The same thing twice running is for set pieces.
    const bool repeats = from.extra == to.extra && to.extra != Extra::none;
    return !must_wait_on_crumble && !too_wide_for_view && !repeats && !(from.has_hazard() && to.has_hazard());
}

} // namespace hopstone
