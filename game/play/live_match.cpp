#include "game/play/live_match.hpp"
#include "game/modes/seeds.hpp"

namespace hopstone {

Ruleset Setup::ruleset() const {
    if (mode->field != Field::endless_course) {
        return classic_rules;
    }
    if (rules) {
        return *rules;
    }
    return seed ? rules_to_play(*seed) : newest_rules;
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

void LiveMatch::conclude() {
    result_ = MatchResult{entry(), past_.best};
    raise(Cue::ended);
}

} // namespace hopstone
