#pragma once

#include "game/sim/progress/goals.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/store/rows/run_entry.hpp"

namespace hopstone::testing {

/// How a simulated player goes about one run.
struct Manner {
    double jitter_percent = 0;
    Autoplayer::LongShotPolicy nerve = Autoplayer::LongShotPolicy::plays_safe;
    bool waits_for_prizes = false;
    /// It finds the perfect hold where there is one, and rebounds off each wall.
    bool shows_off = false;
    /// It falls on purpose from here.
    int last_platform = 250;
};

/// A whole run, as the game would store it.
RunDraft played_run(std::uint64_t seed, const Manner& manner, const Table& table = tables::endless);

/// A stored run's row for a replay, with the replay.
RunDraft draft_of(const Replay& replay);

} // namespace hopstone::testing
