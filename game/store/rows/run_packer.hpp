#pragma once

#include "game/store/rows/stored_replay.hpp"

namespace hopstone {

/// A run that was stored whole, and what can stand in for its replay.
struct Packing {
    RunEntry entry;
    /// Nothing unless its inputs make that very replay again.
    std::optional<std::string> bytes{};
};

/// Packs some finished runs, a slice at a time. It plays each again, and takes a note on every jump.
class RunPacker {
public:
    explicit RunPacker(std::vector<RunDraft> runs) : runs_(std::move(runs)) {}

    std::optional<std::vector<Packing>> work();

private:
    /// Nothing until the current run is done.
    std::optional<Packing> work_on(const RunDraft& run);
    void begin_playing();

    std::vector<RunDraft> runs_;
    std::vector<Packing> done_;

    std::optional<StoredReplay> reader_;
    std::shared_ptr<const Replay> recorded_;
    PackedRun packed_;
    std::optional<InputPlayer> player_;
};

} // namespace hopstone
