#include "game/match/live_match.hpp"

#include "game/sim/rulesets/seeds.hpp"

namespace hopstone {

Ruleset Setup::ruleset() const {
    if (mode->field != Field::endless_course) {
        return classic_rules;
    }
    Ruleset chosen = newest_rules;
    if (rules || seed) {
        chosen = rules ? *rules : rules_to_play(seed.value_or(0));
    }
    // Nobody in a party should be hurried by a ring.
    chosen.tuning.quick_points = mode->takes_turns ? 0 : chosen.tuning.quick_points;
    return chosen;
}

Setup setup_to_race(const Rival& rival) {
    const std::uint64_t seed = rival.replay->seed;
    return {.rules = rules_to_play(seed, rival.replay->rules), .seed = seed, .rival = rival};
}

bool is_on_todays_daily(const Setup& setup) {
    return setup.seed && daily_on(*setup.seed, setup.ruleset().number) == local_day(current_time());
}

void LiveMatch::take(const Input& input) {
    const bool pressed = input.edge && input.edge->kind == Edge::Kind::press;
    if (pressed && !running()) {
        start(input.time, options_.speed);
    }
    act_on(input);
}

std::optional<Table> LiveMatch::table() const {
    return mode().table_for(used_.value_or(options_.assists()));
}

RunEntry LiveMatch::blank_entry() const {
    return {.table = table().value_or(tables::endless), .rules = setup_.ruleset().number};
}

void LiveMatch::conclude(std::optional<int> winner) {

    result_ = MatchResult{.entry = entry(), .best_before = bests_.best, .rival_score = rival_score(), .winner = winner};
    raise(Cue::ended);
    if (winner || ((table() || rival_score()) && result_->deserves_confetti())) {
        raise(Cue::celebrated);
    }
}

} // namespace hopstone
