#include "game/match/live_match.hpp"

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
    return {.table = table().value_or(tables::endless), .rules = setup_.ruleset().number};
}

void LiveMatch::conclude(std::optional<int> winner) {

    result_ = MatchResult{.entry = entry(), .best_before = bests_.best, .rival_score = rival_score(), .winner = winner};
    raise(Cue::ended);
    if (winner || ((is_ranked() || rival_score()) && result_->deserves_confetti())) {
        raise(Cue::celebrated);
    }
}

} // namespace hopstone
