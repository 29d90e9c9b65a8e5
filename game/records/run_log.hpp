#pragma once

#include "game/modes/replay.hpp"
#include "game/records/archive.hpp"

namespace hopstone {

/// How a finished run stands.
struct Standing {
    RunEntry entry;
    bool stored = false;
    /// The top ten of its table. The run is among them if it earned it, even if it was not stored.
    std::vector<RunEntry> table;
};

/// Keeps one run's replay, and sends each addition to the archive.
class RunLog {
public:
    /// Works out how far a release was from the middle of its window. It runs on the archive's thread.
    using TimingError = std::function<std::optional<Millis>()>;

    RunLog(Archive& archive, Replay replay);
    /// Goes on with a stored run.
    RunLog(Archive& archive, Replay replay, RunDraft draft);

    [[nodiscard]] Replay& replay() { return replay_; }
    [[nodiscard]] const Replay& replay() const { return replay_; }

    /// Stores what the replay has gained. If it is over, so is the run.
    void save(const Score& score, int platform, TimingError timing_error = {});

    /// Answered once all that was saved is on the disk. `then` is called with it, on the archive's
    /// thread. The store is backed up afterwards.
    Pending<Standing> conclude(std::function<void(const Standing&)> then);

private:
    struct Shared {
        RunDraft draft;
        bool stored = false;
    };

    Archive& archive_;
    Replay replay_;
    std::size_t pieces_written_ = 0;
    std::size_t jumps_written_ = 0;
    /// Touched only on the archive's thread.
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

} // namespace hopstone
