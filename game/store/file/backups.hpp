#pragma once

#include "game/store/file/backup_update.hpp"
#include "game/store/file/incremental_copy.hpp"
#include "game/store/file/store_file.hpp"

namespace hopstone {

/// Keeps the store's backups. After a run, the latest takes only what has changed. Once a day it is made anew,
/// and the one that it replaces is kept as the older. All that is copied is checked, in the store and in the copy.
/// With no room for a backup the scores themselves are still safe, so nothing here throws.
class Backups {
public:
    explicit Backups(StoreFile& store) : store_(store) {}

    /// Takes a step in copying the changed runs into the latest backup. Returns whether there is more to do.
    bool update();

    /// If a new backup is due, makes a little of it. Returns whether there is more to do.
    bool renew();
    void ask_for_renewal() { is_renewal_due_ = true; }

private:
    bool work_on_update();
    bool work_on_draft();
    void put_in_place(const std::string& finished);

    StoreFile& store_;
    bool is_renewal_due_ = false;
    /// The backup's age is checked only once, so that no run's end sets off a whole copy.
    bool has_seen_age_ = false;
    bool is_latest_damaged_ = false;
    std::optional<BackupUpdate> update_;
    std::optional<IncrementalCopy> draft_;
};

} // namespace hopstone
