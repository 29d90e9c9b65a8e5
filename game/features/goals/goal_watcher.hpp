#pragma once

#include "game/match/live_match.hpp"
#include "game/sim/progress/goals.hpp"

namespace hopstone {

/// Follows one run, and finds each goal at the landing that meets it. The store counts the run only once it has ended.
class GoalWatcher {
public:
    /// The goals of `rank` that the run so far has met, and that neither `done` nor an earlier call had.
    std::vector<Target> newly_met(const LiveMatch& match, const Rank& rank, const Achievements& done);

private:
    DeedCounter deeds_;
    std::vector<std::string> told_;
};

} // namespace hopstone
