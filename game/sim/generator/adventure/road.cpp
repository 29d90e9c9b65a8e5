#include "game/sim/generator/adventure/road.hpp"

#include "game/sim/generator/journey/pace.hpp"
#include "game/sim/generator/journey/set_pieces.hpp"
#include "game/sim/generator/journey/themes.hpp"
#include "game/sim/generator/parts.hpp"

#include <cmath>
#include <functional>

namespace hopstone {
namespace {

using Legs = std::vector<Leg>;

constexpr double teaching_ease = 1.2;
constexpr double lowest_road = -1.5;
constexpr double highest_road = 2.8;

/// Fifteen different charms. No gate has three of one family, so each asks what the player wants most.
std::array<Gate, gates_on_the_road> draw_gates(engine::Random& random) {
    std::array<Charm, charm_names.size()> all{};
    for (std::size_t number = 0; number < all.size(); ++number) {
        all.at(number) = static_cast<Charm>(number);
    }
    const auto is_one_family = [](const Gate& gate) {
        return family_of(gate[0]) == family_of(gate[1]) && family_of(gate[1]) == family_of(gate[2]);
    };
    std::array<Gate, gates_on_the_road> gates{};
    do {
        shuffle(std::span<Charm>(all), random);
        for (std::size_t gate = 0; gate < gates.size(); ++gate) {
            gates.at(gate) = {all.at(3 * gate), all.at(3 * gate + 1), all.at(3 * gate + 2)};
        }
    } while (std::ranges::any_of(gates, is_one_family));
    return gates;
}

/// A still step and a moving one by turns, each higher, and then the longest leap of the road.
SetPiece last_climb() {
    return {"last_climb",
            LandId::orrery,
            {{{}, 460, 0.8},
             {{.travel = Travel::orbit}, 700, 0.8},
             {{}, 900, 0.9},
             {{.travel = Travel::ellipse}, 600, 0.8},
             {{}, 720, 1},
             {{.surface = Kind::goal, .ease = 1.15}, 1080, 0.9}}};
}

class RoadPlanner {
public:
    RoadPlanner(std::uint64_t seed, const Grade& grade) : random_(seed, 6), grade_(grade) {}

    std::vector<RoadLeg> plan() && {
        using Place = RoadLeg::Place;
        road_.emplace_back();
        plan_land(LandId::dawn);
        for (std::size_t land = 1; const Gate& gate : draw_gates(random_)) {
            add({.hold = middling_hold(), .land = road_.back().leg.land}, Place::before_gate);
            const auto next = static_cast<LandId>(land++);
            add({.land = next}, Place::gate);
            road_.back().charms = gate;
            add({.land = next}, Place::after_gate);
            plan_land(next);
        }
        return std::move(road_);
    }

private:
    [[nodiscard]] double middling_hold() const { return (grade_.shortest_hold + grade_.longest_hold) / 2; }

    void add(Leg leg, RoadLeg::Place place = RoadLeg::Place::within_land) {
        const bool may_soar = leg.land == LandId::orrery && !leg.set_piece.empty();
        const double top = road_.back().leg.top + leg.rise;
        leg.top = may_soar ? top : std::clamp(top, lowest_road, highest_road);
        road_.push_back({leg, place});
    }

    void plan_land(LandId land) {
        const Legs end = finale(land);
        // Every land but the last keeps a platform for the approach to the next gate.
        const int last = (static_cast<int>(land) + 1) * platforms_each_road_land - (land == LandId::orrery ? 0 : 2);
        const std::size_t count = static_cast<std::size_t>(last) + 1 - road_.size() - end.size();
        Legs legs;
        do {
            legs = middle(land, count);
        } while (!can_follow(legs.back(), end.front()) ||
                 std::ranges::adjacent_find(legs, std::not_fn(can_follow)) != legs.end());
        double climb = 0;
        for (const Leg& leg : end) {
            climb += leg.rise;
        }
        std::vector<Recipe> shown;
        for (Leg& leg : legs) {
            const bool is_new = !themes_in(leg.recipe).empty() && std::ranges::count(shown, leg.recipe) == 0;
            shown.push_back(leg.recipe);
            leg.recipe.ease = is_new || road_.size() <= 2 ? teaching_ease : 1;
            leg.land = land;
            leg.hold = draw_hold(leg);
            // A set piece that climbs is approached from below.
            leg.rise = draw_rise(leg, 0.5 - climb / 2);
            add(leg);
        }
        for (const Leg& leg : end) {
            add(leg);
        }
    }

    /// Each of the land's own pieces, a long shot and a bonus, and then more of its own, in any order.
    Legs middle(LandId land, std::size_t count) {
        std::vector<Legs> blocks{{{.part = Leg::Part::safe_hop}, {.part = Leg::Part::long_shot}},
                                 {{.recipe = {.surface = draw_prize(random_)}}}};
        if (land != LandId::dawn) {
            for (const Recipe& recipe : required_recipes(land, random_)) {
                blocks.push_back({{.recipe = recipe}});
            }
        }
        while (blocks.size() + 1 < count) {
            const bool is_plain = land == LandId::dawn || random_.chance(0.15);
            blocks.push_back({{.recipe = is_plain ? Recipe{} : draw_favourite(land, random_)}});
        }
        // The road opens with two plain jumps.
        shuffle(std::span(blocks).first(blocks.size() - (land == LandId::dawn ? 2 : 0)), random_);
        Legs legs;
        for (const Legs& block : blocks) {
            legs.insert(legs.begin(), block.begin(), block.end());
        }
        return legs;
    }

    /// A set piece, with its holds brought into the grade's range.
    Legs finale(LandId land) {
        std::vector<SetPiece> choices;
        std::ranges::copy_if(set_pieces(), std::back_inserter(choices),
                             [land](const SetPiece& each) { return each.land == land; });
        SetPiece chosen = land == LandId::orrery ? last_climb() : choices[random_.below(choices.size())];
        for (Leg& leg : chosen.legs) {
            const double part = (leg.hold - shortest_hold) / (longest_hold - shortest_hold);
            leg.hold = engine::mix(grade_.shortest_hold, grade_.longest_hold, part);
            leg.set_piece = chosen.name;
            leg.land = land;
        }
        return chosen.legs;
    }

    double draw_hold(const Leg& leg) {
        // Both jumps under a long shot are short, so that one hold can make the two.
        if (leg.part != Leg::Part::ordinary) {
            return random_.between(420, 520);
        }
        const double least_change = (grade_.longest_hold - grade_.shortest_hold) / 5;
        double hold = 0;
        do {
            hold = random_.between(grade_.shortest_hold, grade_.longest_hold);
        } while (std::abs(hold - road_.back().leg.hold) < least_change);
        return hold;
    }

    double draw_rise(const Leg& leg, double wanted_top) {
        if (leg.recipe.has_pad()) {
            return leg.recipe.extra == Extra::ramp ? random_.between(-1.1, -0.6) : random_.between(0.5, 1);
        }
        const bool stays_level = leg.recipe.has_hazard() || leg.part != Leg::Part::ordinary || road_.size() <= 2;
        const double most = stays_level ? 0.3 : 0.9;
        return std::clamp(random_.between(-most, most) + 0.3 * (wanted_top - road_.back().leg.top), -most, most);
    }

    engine::Random random_;
    const Grade& grade_;
    std::vector<RoadLeg> road_;
};

} // namespace

std::vector<RoadLeg> plan_road(std::uint64_t seed, const Grade& grade) {
    return RoadPlanner(seed, grade).plan();
}

} // namespace hopstone
