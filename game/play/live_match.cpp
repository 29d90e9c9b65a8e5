#include "game/play/live_match.hpp"

namespace hopstone {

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
    return {.table = table().value_or(tables::endless), .rules = setup_.rules.number};
}

void LiveMatch::conclude() {
    result_ = MatchResult{entry(), past_.best};
    raise(Cue::ended);
}

} // namespace hopstone
