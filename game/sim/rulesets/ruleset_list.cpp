// The rulesets of this version. A test links a longer list in place of this file, so nothing else belongs in it.

#include "game/sim/rulesets/ruleset.hpp"

namespace hopstone {

std::span<const Ruleset> all_rulesets() {
    static constexpr std::array rulesets{classic_rules, journey_rules};
    return rulesets;
}

const Ruleset& usual_rules() {
    return journey_rules;
}

} // namespace hopstone
