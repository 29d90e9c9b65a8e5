#pragma once

#include "game/sim/runs/recorded_jump.hpp"
#include "game/store/rows/stored_replay.hpp"
#include "game/store/store.hpp"

namespace hopstone {

/// The latest runs on the endless course that have ended, as many as a drill has jumps.
std::vector<RunDraft> latest_ended_runs(Store& store);

/// Finds the jump that ended each of some runs, a slice at a time. A run that ended in no miss, or is damaged, has
/// none.
class LastMisses {
public:
    explicit LastMisses(std::vector<RunDraft> runs) : runs_(std::move(runs)) {}

    std::optional<std::vector<RecordedJump>> work();
    /// From 0 to 1. Any thread may ask.
    [[nodiscard]] double progress() const {
        return static_cast<double>(runs_read_) / static_cast<double>(runs_.size() + 1);
    }

private:
    std::vector<RunDraft> runs_;
    std::atomic<std::size_t> runs_read_ = 0;
    std::optional<StoredReplay> reader_;
    std::vector<RecordedJump> found_;
};

} // namespace hopstone
