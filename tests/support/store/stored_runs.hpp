#pragma once

#include "game/store/store.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/scratch.hpp"

#include <map>

namespace hopstone::testing {

/// Every run in a store, with its replay, by its id.
using StoredRuns = std::map<std::int64_t, RunDraft>;
StoredRuns runs_in(Store& store);

bool same_run(const RunDraft& a, const RunDraft& b);

/// Stores a run as the game does, jump by jump, and leaves it unfinished if it is `left_open`.
RunDraft store_played_run(Store& store, std::uint64_t seed, int landings, bool left_open = false);

/// Does all that Maintenance would, at once.
void run_maintenance(Store& store);

/// Adds copies of one packed run of 50 landings, each with a seed, a score, a time and an identity of its own.
/// They do not verify. There are 50 to a day, and the last is `last_day`'s.
void store_many_runs(Store& store, int count, Day last_day);

/// A data folder after an evening's play: runs of each kind, whole and packed, the later ones not yet backed up.
struct PlayedFolder {
    PlayedFolder();

    /// Into an empty folder.
    void copy_to(const Scratch& other) const;

    Scratch folder;
    StoredRuns backed_up;
    StoredRuns all;
};

} // namespace hopstone::testing
