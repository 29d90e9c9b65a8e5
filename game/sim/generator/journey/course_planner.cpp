#include "game/sim/generator/journey/course_planner.hpp"

#include "game/sim/generator/journey/pace.hpp"
#include "game/sim/generator/journey/set_pieces.hpp"
#include "game/sim/generator/journey/themes.hpp"
#include "game/sim/generator/parts.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// Something other than still stone comes by this platform.
constexpr std::size_t first_theme_by = 5;
constexpr double introducing_ease = 1.2;
/// The least difference between one hold and the next, so that repeating a jump seldom lands.
constexpr double least_change_of_hold = 190;
constexpr std::size_t holds_remembered = 14;
/// Even a hold of 0 goes some way, so one jump over two gaps takes this much more than their two holds.
constexpr double saved_by_one_jump = 50;
/// A pad goes where the bounce needs it, which is about this far.
constexpr double pad_hold = 740;
constexpr double lowest_top = -1.7;
constexpr double highest_top = 3;

struct Range {
    double low;
    double high;
};

Range holds_for(const Leg& leg, int platform) {
    if (leg.part == Leg::Part::long_shot) {
        return platform < 25 ? Range{960, 1130} : Range{1010, 1190};
    }
    if (leg.part == Leg::Part::safe_hop) {
        // At first the jump on to the narrow platform is always the shorter of the two.
        return platform < 25 ? Range{580, 680} : Range{350, 720};
    }
    if (leg.recipe.has_pad()) {
        return {pad_hold, pad_hold};
    }
    if (leg.recipe.has_hazard()) {
        return {780, 1000};
    }
    return leg.recipe.travels() ? Range{480, 1060} : Range{shortest_hold, longest_hold};
}

/// The hold of a player who plays safe. The long shot's platform is then reached from the one before.
double safe_hold(const Leg& leg, const Leg& before) {
    return leg.part == Leg::Part::long_shot ? leg.hold - before.hold - saved_by_one_jump : leg.hold;
}

Range rises_for(const Leg& leg) {
    if (leg.recipe.has_pad()) {
        return leg.recipe.extra == Extra::ramp ? Range{-1.1, -0.6} : Range{0.5, 1};
    }
    if (leg.recipe.has_hazard() || leg.part != Leg::Part::ordinary) {
        return {-0.4, 0.4};
    }
    if (leg.recipe.travels() || leg.recipe.extra == Extra::backboard) {
        return {-0.7, 0.7};
    }
    return {-1.4, std::min(leg.hold / 600, 1.4)};
}

/// Whether each leg can follow the last, up to the start of the set piece.
bool can_all_follow(const std::vector<Leg>& legs) {
    const auto clashes = [](const Leg& before, const Leg& leg) {
        return before.set_piece.empty() && !can_follow(before, leg);
    };
    return std::ranges::adjacent_find(legs, clashes) == legs.end();
}

bool has_early_theme(const std::vector<Leg>& legs) {
    return std::any_of(legs.begin(), legs.begin() + first_theme_by,
                       [](const Leg& leg) { return !is_plain(leg.recipe); });
}

} // namespace

Leg CoursePlanner::next() {
    if (planned_.empty()) {
        plan_land();
    }
    const Leg leg = planned_.front();
    planned_.pop_front();
    return leg;
}

LandId CoursePlanner::next_land() {
    const std::size_t place = lands_planned_++ % round_.size();
    if (place == 0) {
        shuffle(std::span(round_).subspan(1, 4), random_);
    }
    return round_.at(place);
}

void CoursePlanner::plan_land() {
    const bool is_first = lands_planned_ == 0;
    const LandId land = next_land();
    // The ball starts on the first land's first platform.
    const auto count =
        static_cast<std::size_t>((land == LandId::dawn ? dawn_platforms : land_platforms) - (is_first ? 1 : 0));
    const Legs start = is_first ? Legs{{.hold = random_.between(560, 800)}, {}} : opening(land);
    const Legs end = finale(land);
    Legs legs;
    do {
        legs = start;
        for (const Legs& part : {middle(land, count - start.size() - end.size()), end}) {
            legs.insert(legs.end(), part.begin(), part.end());
        }
    } while (!can_all_follow(legs) || (is_first && !has_early_theme(legs)));

    // A set piece that climbs is approached from below.
    double climb = 0;
    for (const Leg& leg : end) {
        climb += leg.rise;
    }
    for (std::size_t i = 0; i < legs.size(); ++i) {
        Leg& leg = legs[i];
        if (leg.set_piece.empty()) {
            const bool approaches = i + end.size() + 4 >= legs.size();
            introduce(leg.recipe);
            leg.hold = leg.hold > 0 ? leg.hold : choose_hold(leg, std::span(legs).subspan(i + 1));
            leg.rise = choose_rise(leg, approaches ? 0.5 - climb / 2 : 0.4);
        }
        leg.land = land;
        leg.top = std::clamp(last_.top + leg.rise, lowest_top, highest_top);
        planned_.push_back(leg);
        recent_holds_.push_back(safe_hold(leg, last_));
        if (recent_holds_.size() > holds_remembered) {
            recent_holds_.pop_front();
        }
        last_ = leg;
        ++platforms_planned_;
    }
}

// A place to rest after a set piece, and to read the land's name.
CoursePlanner::Legs CoursePlanner::opening(LandId land) {
    const bool has_prize = land != LandId::lantern && random_.chance(0.5);
    return {{.recipe = {.surface = has_prize ? draw_prize(random_) : Kind::stone, .ease = 1.15}}};
}

CoursePlanner::Legs CoursePlanner::middle(LandId land, std::size_t count) {
    // The legs of a block stay together when the blocks are shuffled.
    std::vector<Legs> blocks;
    const std::size_t long_shots = land != LandId::dawn && random_.chance(0.7) ? 2 : 1;
    blocks.assign(long_shots, {{.part = Leg::Part::safe_hop}, {.part = Leg::Part::long_shot}});
    for (const Recipe& recipe : required_recipes(land, random_)) {
        blocks.push_back({{.recipe = recipe}});
    }
    while (blocks.size() + long_shots < count) {
        blocks.push_back({{.recipe = filler(land)}});
    }
    shuffle(std::span(blocks), random_);
    Legs legs;
    for (const Legs& block : blocks) {
        legs.insert(legs.end(), block.begin(), block.end());
    }
    return legs;
}

Recipe CoursePlanner::filler(LandId land) {
    const double hardness = hardness_at(platforms_planned_);
    const bool plain = lands_planned_ == 1 || random_.chance(engine::mix(0.3, 0.12, hardness));
    if (plain) {
        return {};
    }
    if (land == LandId::dawn || random_.chance(0.15)) {
        return draw_theme(random_);
    }
    const bool blends = random_.chance(engine::mix(0.15, 0.5, hardness));
    const auto draw = [&] { return blends ? draw_blend(land, random_) : draw_favourite(land, random_); };
    // Every pad takes much the same hold, so one must be drawn twice running to be kept.
    const Recipe recipe = draw();
    return recipe.has_pad() ? draw() : recipe;
}

CoursePlanner::Legs CoursePlanner::finale(LandId land) {
    std::string_view& last = last_set_piece_.at(static_cast<std::size_t>(land));
    std::vector<const SetPiece*> choices;
    for (const SetPiece& set_piece : set_pieces()) {
        if (set_piece.land == land && set_piece.name != last) {
            choices.push_back(&set_piece);
        }
    }
    const SetPiece& chosen = *choices[random_.below(choices.size())];
    last = chosen.name;
    const double length = random_.between(0.94, 1.04);
    const double height = random_.between(0.8, 1.1);
    Legs legs = chosen.legs;
    for (Leg& leg : legs) {
        leg.set_piece = chosen.name;
        leg.hold = std::clamp(leg.hold * length * random_.between(0.97, 1.03), shortest_hold, longest_hold);
        leg.rise *= height;
    }
    return legs;
}

// A theme first appears alone and with a wider window, so that it can be learnt.
void CoursePlanner::introduce(Recipe& recipe) {
    for (const Recipe& theme : themes_in(recipe)) {
        if (std::ranges::find(introduced_, theme) == introduced_.end()) {
            introduced_.push_back(theme);
            recipe = theme;
            recipe.ease = introducing_ease;
            return;
        }
    }
}

/// How many of the jumps around this one a hold would land, be it on the next platform or the one after.
double CoursePlanner::similar_jumps(double hold, std::span<const Leg> ahead) const {
    std::vector<double> holds(recent_holds_.begin(), recent_holds_.end());
    for (const Leg& leg : ahead) {
        if (leg.hold > 0 || leg.recipe.has_pad()) {
            holds.push_back(leg.recipe.has_pad() ? pad_hold : leg.hold);
        }
    }
    double count = 0;
    double before = full_charge;
    for (const double other : holds) {
        const double half_window = window_at(platforms_planned_, other) / 2;
        count += std::abs(hold - other) < half_window ? 1 : 0;
        count += std::abs(hold - (before + other + saved_by_one_jump)) < half_window ? 1 : 0;
        before = other;
    }
    return count;
}

// Draws a few holds and keeps the one that would land the fewest nearby jumps, so that no one hold lands many.
double CoursePlanner::choose_hold(const Leg& leg, std::span<const Leg> ahead) {
    const auto penalty = [&](double hold) {
        const double last = recent_holds_.empty() ? full_charge : recent_holds_.back();
        const bool repeats = std::abs(hold - last) < least_change_of_hold;
        const bool halves_long_shot = leg.part == Leg::Part::safe_hop && std::abs(hold - 510) < 70;
        return similar_jumps(hold, ahead) + (repeats ? 3 : 0) + (halves_long_shot ? 8 : 0);
    };
    const Range range = holds_for(leg, platforms_planned_);
    const auto draw = [&] {
        const double part = random_.unit();
        return engine::mix(range.low, range.high, part * engine::mix(part, 1.0, long_hold_bias_at(platforms_planned_)));
    };
    double best = draw();
    const int draws = leg.part == Leg::Part::long_shot ? 1 : 4;
    for (int drawn = 1; drawn < draws; ++drawn) {
        const double hold = draw();
        best = penalty(hold) < penalty(best) ? hold : best;
    }
    return best;
}

double CoursePlanner::choose_rise(const Leg& leg, double wanted_top) {
    const Range range = rises_for(leg);
    const double wander = random_.between(range.low, range.high) * (platforms_planned_ < 2 ? 0.4 : 1);
    return std::clamp(wander + 0.4 * (wanted_top - last_.top), range.low, range.high);
}

} // namespace hopstone
