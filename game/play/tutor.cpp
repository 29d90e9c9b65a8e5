#include "game/play/tutor.hpp"

#include "game/modes/endless.hpp"

namespace hopstone {

std::string_view Tutor::hint_for(const World& world) const {
    const auto* underfoot = world.registry.find<Placed>(world.ball().support);
    const bool on_bonus = underfoot != nullptr && traits(underfoot->piece().kind).prize > 0;
    if (on_bonus && is_new("wait")) {
        return "wait";
    }
    std::string_view hint;
    if (world.platform() == 1 && is_new("stone")) {
        hint = "stone";
    }
    for (const std::string_view feature : features_of(world, world.platform() + 1)) {
        if (feature != "stone" && is_new(feature)) {
            hint = feature;
        }
    }
    return hint;
}

void Tutor::learn(std::string_view name) {
    remember_(*learned_.value().emplace(name).first);
}

} // namespace hopstone
