#include "game/features/goals/goal_watcher.hpp"

#include <algorithm>

namespace hopstone {

void GoalWatcher::follow(const LiveMatch& match) {
    const Replay* replay = match.replay();
    const auto* log = replay != nullptr ? std::get_if<JumpLog>(&replay->log) : nullptr;
    if (log == nullptr || !match.table()) {
        return;
    }
    deeds_.count_new_jumps(*log, match.setup().ruleset().tuning);
    run_ = deeds_.ledger();
    const RunEntry entry = match.entry();
    note_score(run_, entry.score, entry.platform);
}

std::int64_t GoalWatcher::progress_on(const Target& goal, const Achievements& done) const {
    Ledger both;
    both.note(goal.deed, done.amount_of(goal.deed));
    both.note(goal.deed, run_[name_of(goal.deed)]);
    return std::clamp<std::int64_t>(both[name_of(goal.deed)], done.progress_on(goal), goal.amount);
}

std::vector<Target> GoalWatcher::newly_met(const Rank& rank, const Achievements& done) {
    std::vector<Target> met;
    for (const Target& goal : rank.goals) {
        const bool is_news = !done.meets(goal) && std::ranges::find(told_, goal.id()) == told_.end();
        if (is_news && progress_on(goal, done) == goal.amount) {
            told_.push_back(goal.id());
            met.push_back(goal);
        }
    }
    return met;
}

} // namespace hopstone
