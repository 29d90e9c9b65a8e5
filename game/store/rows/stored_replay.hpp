#pragma once

#include "game/sim/sharing/rerun.hpp"
#include "game/store/rows/packed_run.hpp"
#include "game/store/rows/run_entry.hpp"

namespace hopstone {

/// Plays a packed run's inputs from its seed, a slice at a time, and so makes its replay.
class InputPlayer {
public:
    /// Throws engine::BadInput if the run is past a challenge's limit on waiting, or Dodge's on time.
    explicit InputPlayer(const PackedRun& run, Rerun::AfterJump after_jump = {});

    /// Throws engine::BadInput unless the inputs end as the run says.
    std::optional<std::shared_ptr<const Replay>> work();
    [[nodiscard]] double progress() const;

private:
    std::optional<std::shared_ptr<const Replay>> fly_plane();

    std::optional<Rerun> jumping_;

    std::optional<Arena> arena_;
    Challenge claimed_;
    DodgeLog steering_;
    Replay flown_;
};

/// Gives a stored run's replay, a slice at a time, whether it is stored whole or packed.
class StoredReplay {
public:
    explicit StoredReplay(RunDraft stored) : stored_(std::move(stored)) {}

    /// Under the name that the run has now. Throws engine::BadInput if it has no replay, or that is damaged.
    std::optional<std::shared_ptr<const Replay>> work();
    /// From 0 to 1. Any thread may ask.
    [[nodiscard]] double progress() const { return progress_; }

private:
    std::optional<std::shared_ptr<const Replay>> read_next_part();

    RunDraft stored_;
    std::optional<InputPlayer> player_;
    std::optional<Replay> read_;
    std::size_t parts_read_ = 0;
    std::atomic<double> progress_ = 0;
};

} // namespace hopstone
