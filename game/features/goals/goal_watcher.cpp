#include "game/features/goals/goal_watcher.hpp"

#include <algorithm>

namespace hopstone {

std::vector<Target> GoalWatcher::newly_met(const LiveMatch& match, const Rank& rank, const Achievements& done) {
    const Replay* replay = match.replay();
    const auto* log = replay != nullptr ? std::get_if<JumpLog>(&replay->log) : nullptr;
    if (log == nullptr || !match.table()) {
        return {};
    }
    deeds_.count_new_jumps(*log, match.setup().ruleset().tuning);
    Ledger run = deeds_.ledger();
    const RunEntry entry = match.entry();
    note_score(run, entry.score, entry.platform);

    std::vector<Target> met;
    for (const Target& goal : rank.goals) {
        Ledger both;
        both.note(goal.deed, done.amount_of(goal.deed));
        both.note(goal.deed, run[name_of(goal.deed)]);
        const bool is_news = !done.meets(goal) && std::ranges::find(told_, goal.id()) == told_.end();
        if (is_news && both[name_of(goal.deed)] >= goal.amount) {
            told_.push_back(goal.id());
            met.push_back(goal);
        }
    }
    return met;
}

} // namespace hopstone
