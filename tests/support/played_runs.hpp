#pragma once

#include "game/sim/progress/goals.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/store/store.hpp"

namespace hopstone::testing {

/// How a simulated player goes about one run.
struct PlayStyle {
    double jitter_percent = 0;
    Autoplayer::LongShotPolicy nerve = Autoplayer::LongShotPolicy::plays_safe;
    bool waits_for_prizes = false;
    /// The player finds the perfect hold where there is one, and rebounds off each wall.
    bool shows_off = false;
    /// The player falls on purpose from this platform.
    int last_platform = 250;
};

/// A whole run, as the game would store it.
RunDraft played_run(std::uint64_t seed, const PlayStyle& style, const Table& table = tables::endless);

/// A stored run's row for a replay, with the replay.
RunDraft draft_of(const Replay& replay);

/// The achievements, once every stored run has been counted.
Achievements count_all_runs(Store& store);

} // namespace hopstone::testing
