#pragma once

#include "game/store/async_store.hpp"
#include "game/store/file/downgrade_copy.hpp"
#include "game/store/rows/run_packer.hpp"
#include "game/store/store.hpp"

namespace hopstone {

/// A few of the finished runs that are still stored whole, the latest first.
std::vector<RunDraft> runs_to_pack(Store& store);

/// A run that has changed since it was read is left for next time. Returns false if the store can't be written.
bool keep_packed(Store& store, const std::vector<Packing>& packings);

/// Shrinks the file, if much of it is free and no run is being played. Returns whether it did.
bool reclaim_space(Store& store);

/// The part of the maintenance that needs the store: it keeps what has been packed, sees to the backups, and ends with
/// the next runs to pack.
class StoreMaintenance {
public:
    explicit StoreMaintenance(std::vector<Packing> packed = {}) : packed_(std::move(packed)) {}

    std::optional<std::vector<RunDraft>> work(Store& store);

private:
    enum class Step : std::uint8_t { keep_packed, update_backup, copy_for_downgrade, renew_backup, find_runs };

    std::optional<std::vector<RunDraft>> find_runs(Store& store);

    std::vector<Packing> packed_;
    Step step_ = Step::keep_packed;
    std::optional<DowngradeCopy> downgrade_copy_;
};

/// The store's work in the background, at the start and after each run: its backups, and packing the runs that are
/// stored whole.
class Maintenance {
public:
    explicit Maintenance(AsyncStore& store) : store_(store) {}

    /// Call each frame.
    void update();

private:
    void work_on_store(std::vector<Packing> packed);
    void pack(const std::vector<RunDraft>& runs);

    AsyncStore& store_;
    bool has_begun_ = false;
    engine::Callback step_;
};

} // namespace hopstone
