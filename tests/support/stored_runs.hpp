#pragma once

#include "game/records/store.hpp"
#include "tests/support/scratch.hpp"

#include <map>

namespace hopstone::testing {

/// Every run in a store, with its replay, by its id.
using StoredRuns = std::map<std::int64_t, RunDraft>;
StoredRuns runs_in(Store& store);

bool same_run(const RunDraft& a, const RunDraft& b);

/// Stores a run as the game does, jump by jump, and leaves it unfinished if it is `left_open`.
RunDraft store_played_run(Store& store, std::uint64_t seed, int landings, bool left_open = false);

/// A data folder after an evening's play: runs of each kind, the later ones not yet backed up.
struct PlayedFolder {
    PlayedFolder();

    /// Into an empty folder.
    void copy_to(const Scratch& other) const;

    Scratch folder;
    StoredRuns backed_up;
    StoredRuns all;
};

} // namespace hopstone::testing
