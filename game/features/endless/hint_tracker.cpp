#include "game/features/endless/hint_tracker.hpp"

#include "game/sim/runs/endless_run.hpp"

#include <algorithm>

namespace hopstone {

std::string_view HintTracker::hint_for(const World& world, bool knows_the_basics) const {
    const auto* underfoot = world.registry.find<Placed>(world.ball().support);
    const bool on_bonus = underfoot != nullptr && traits(underfoot->piece().kind).prize > 0;
    if (on_bonus && is_new("wait")) {
        return "wait";
    }
    std::string_view hint;
    if (knows_the_basics && long_shot_on_offer(world) != nullptr && is_new("long_shot")) {
        hint = "long_shot";
    } else if (world.platform() == 1 && world.score().perfects == 0 && is_new("stone")) {
        hint = "stone";
    } else if (knows_the_basics && world.platform() > 1 && world.tuning.quick_points > 0 && is_new("quick")) {
        hint = "quick";
    }
    const std::vector<std::string_view> features = features_of(world, world.platform() + 1);
    // A blade is made of wall, but is not for rebounding from.
    const bool has_blade = std::find(features.begin(), features.end(), Spin::name) != features.end();
    for (const std::string_view feature : features) {
        const bool has_hint =
            feature != "stone" && feature != "bonus" && feature != "goal" && !(has_blade && feature == "wall");
        if (has_hint && is_new(feature)) {
            hint = feature;
        }
    }
    return hint;
}

void HintTracker::learn(std::string_view name) {
    remember_(*learned_.value().emplace(name).first);
}

} // namespace hopstone
