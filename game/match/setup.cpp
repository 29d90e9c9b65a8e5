#include "game/match/setup.hpp"

#include "game/sim/rulesets/seeds.hpp"

namespace hopstone {

Ruleset Setup::ruleset() const {
    if (mode->field != Field::endless_course) {
        return classic_rules;
    }
    Ruleset chosen = usual_rules();
    if (rules || seed) {
        chosen = rules ? *rules : rules_to_play(seed.value_or(0));
    }
    // Nobody in a party should be hurried by a ring.
    chosen.tuning.quick_points = mode->takes_turns ? 0 : chosen.tuning.quick_points;
    return chosen;
}

bool begins_gently(const Ruleset& rules, std::uint64_t seed) {
    constexpr int gentle_jumps = 8;
    return !rules.outline(seed)->has_danger_by(gentle_jumps);
}

Setup setup_to_race(const Rival& rival) {
    const std::uint64_t seed = rival.replay->seed;
    return {.rules = rules_to_play(seed, rival.replay->rules), .seed = seed, .rival = rival};
}

} // namespace hopstone
