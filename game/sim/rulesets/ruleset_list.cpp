// The rulesets of this version. A test links a longer list in place of this file, so nothing else belongs in it.

#include "game/sim/rulesets/adventure.hpp"
#include "game/sim/rulesets/ruleset.hpp"

namespace hopstone {

std::span<const Ruleset> all_rulesets() {
    static constexpr std::array rulesets{classic_rules,      journey_rules,      adventure_rules(1), adventure_rules(2),
                                         adventure_rules(3), adventure_rules(4), adventure_rules(5)};
    return rulesets;
}

const Ruleset& usual_rules() {
    return journey_rules;
}

} // namespace hopstone
