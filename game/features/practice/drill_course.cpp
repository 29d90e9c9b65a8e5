#include "game/features/practice/drill_course.hpp"

#include "game/features/practice/practice_match.hpp"
#include "game/sim/generator/journey/jump_layout.hpp"
#include "game/sim/generator/journey/pace.hpp"
#include "game/sim/generator/journey/themes.hpp"
#include "game/sim/rulesets/ruleset.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr double takeoff_width = 1.3;
/// A drill's windows are those of the endless course between these platforms.
constexpr int easiest_like_platform = 10;
constexpr int hardest_like_platform = 35;
/// Neighbours differ by this much, so that repeating a hold teaches nothing.
constexpr double least_change_between_holds = 70;
/// A pad goes where the bounce needs it, which is about this far.
constexpr double bounce_hold = 740;

/// The lowest and the highest that a hold or a rise is drawn from.
using Span = std::array<double, 2>;

struct LegRanges {
    Recipe recipe{};
    Span hold{450, 1000};
    Span rise{-0.4, 0.4};
};

LegRanges ranges_of(const Recipe& recipe) {
    if (recipe.has_pad()) {
        return {recipe, {bounce_hold, bounce_hold}, recipe.extra == Extra::ramp ? Span{-1.1, -0.6} : Span{0.5, 1}};
    }
    return recipe.has_hazard() ? LegRanges{recipe, {780, 1000}} : LegRanges{recipe};
}

LegRanges ranges_of(JumpGroup group, engine::Random& random) {
    static constexpr std::array travels{Travel::shuttle, Travel::ellipse, Travel::orbit};
    switch (group) {
    case JumpGroup::short_gaps: return {.hold = {300, 500}};
    case JumpGroup::long_gaps: return {.hold = {900, 1150}};
    case JumpGroup::up: return {.hold = {620, 1000}, .rise = {0.7, 1.3}};
    case JumpGroup::down: return {.hold = {400, 950}, .rise = {-1.4, -0.7}};
    case JumpGroup::ice: return ranges_of({.surface = Kind::ice});
    case JumpGroup::sand: return ranges_of({.surface = Kind::sand});
    case JumpGroup::springs: return ranges_of({.extra = Extra::spring});
    case JumpGroup::ramps: return ranges_of({.extra = Extra::ramp});
    case JumpGroup::walls: return ranges_of({.extra = Extra::backboard});
    case JumpGroup::moving: return ranges_of({.travel = travels.at(random.below(travels.size()))});
    case JumpGroup::hazards: break;
    }
    return ranges_of({.extra = random.chance(0.5) ? Extra::sparks : Extra::windmill});
}

LegRanges ranges_of(LandId land, engine::Random& random) {
    return land == LandId::dawn ? LegRanges{.hold = {shortest_hold, longest_hold}, .rise = {-1.2, 1}}
                                : ranges_of(draw_favourite(land, random));
}

/// Where a player meets most jumps of a group.
LandId drill_land(JumpGroup group) {
    switch (group) {
    case JumpGroup::short_gaps:
    case JumpGroup::long_gaps:
    case JumpGroup::up:
    case JumpGroup::down: return LandId::dawn;
    case JumpGroup::springs:
    case JumpGroup::moving: return LandId::bamboo;
    case JumpGroup::ice:
    case JumpGroup::walls: return LandId::glacier;
    case JumpGroup::sand:
    case JumpGroup::ramps: return LandId::dusk;
    case JumpGroup::hazards: break;
    }
    return LandId::lantern;
}

LandId drill_land(LandId land) {
    return land;
}

World drill_world(const Piece& takeoff, const Stretch& stretch) {
    World world(journey_rules.tuning);
    place_ball(world, add_piece(world, takeoff), 0);
    for (const Piece& piece : stretch) {
        add_piece(world, piece);
    }
    return world;
}

} // namespace

Leg DrillCourse::draw_leg() {
    const LegRanges ranges = std::visit([this](auto subject) { return ranges_of(subject, random_); }, subject_);
    Leg leg{.recipe = ranges.recipe, .land = std::visit([](auto subject) { return drill_land(subject); }, subject_)};
    do {
        leg.hold = random_.between(ranges.hold[0], ranges.hold[1]);
    } while (!leg.recipe.has_pad() && std::abs(leg.hold - last_hold_) < least_change_between_holds);
    leg.top = random_.between(ranges.rise[0], ranges.rise[1]);
    return leg;
}

void DrillCourse::propose() {
    leg_ = draw_leg();
    takeoff_ = pillar(Kind::stone, 0, 0, takeoff_width);
    takeoff_.stretch = 1;
    takeoff_.land = leg_.land;

    const int like_platform = easiest_like_platform + static_cast<int>(made_.size()) *
                                                          (hardest_like_platform - easiest_like_platform) /
                                                          static_cast<int>(jumps_in_a_drill - 1);
    const Seconds cycle = choose_cycle(takeoff_, random_);
    const Takeoff from({takeoff_});
    proposal_ = JumpLayout(from, leg_, window_at(like_platform, leg_.hold), journey_rules.tuning, random_).build(cycle);
    for (Piece& piece : proposal_) {
        piece.stretch = takeoff_.stretch + 1;
    }
    proposal_.front().land = leg_.land;

    if (fits_view(takeoff_, proposal_)) {
        const ProofDemand demand{.window = window_floor + window_margin,
                                 .opening = least_opening + 2 * opening_margin,
                                 .cycle = static_cast<Millis>(cycle * 1000 + 1),
                                 .holds = {100, leg_.recipe.has_pad() ? 1150 : 1400}};
        proof_.emplace(takeoff_, proposal_, demand, journey_rules.tuning);
    }
}

std::optional<std::vector<World>> DrillCourse::work() {
    if (!proof_) {
        propose();
        return std::nullopt;
    }
    const std::optional<bool> is_fair = proof_->work();
    if (is_fair.has_value()) {
        proof_.reset();
    }
    if (is_fair.value_or(false)) {
        made_.push_back(single_jump(drill_world(takeoff_, proposal_), proposal_.front().stretch));
        last_hold_ = leg_.hold;
        progress_ = static_cast<double>(made_.size()) / jumps_in_a_drill;
    }
    return made_.size() == jumps_in_a_drill ? std::optional(std::move(made_)) : std::nullopt;
}

} // namespace hopstone
