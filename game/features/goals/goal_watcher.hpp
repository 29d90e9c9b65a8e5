#pragma once

#include "game/match/live_match.hpp"
#include "game/sim/progress/goals.hpp"

namespace hopstone {

/// Follows one run, and finds each goal at the landing that meets it. The store counts the run only once it has ended.
class GoalWatcher {
public:
    /// Call only while the ball is at rest, since a match knows at a launch how the jump will end.
    void follow(const LiveMatch& match);

    /// Of `done` and the run so far together, up to the goal's amount.
    [[nodiscard]] std::int64_t progress_on(const Target& goal, const Achievements& done) const;
    /// The goals of `rank` that the run so far has met, and that neither `done` nor an earlier call had.
    std::vector<Target> newly_met(const Rank& rank, const Achievements& done);

private:
    DeedCounter deeds_;
    Ledger run_;
    std::vector<std::string> told_;
};

} // namespace hopstone
