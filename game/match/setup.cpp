#include "game/match/setup.hpp"

#include "game/sim/rulesets/seeds.hpp"

namespace hopstone {

Ruleset Setup::ruleset() const {
    if (mode->field != Field::endless_course) {
        return classic_rules;
    }
    if (rules || seed) {
        return mode->applied_to(rules ? *rules : rules_to_play(seed.value_or(0)));
    }
    return mode->applied_to(mode->table ? usual_rules_for(*mode->table) : usual_rules());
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
