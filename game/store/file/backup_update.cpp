#include "game/store/file/backup_update.hpp"

#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {
namespace {

/// A backup that is further behind than this is more quickly made anew.
constexpr std::int64_t most_runs_behind = 1000;

} // namespace

BackupUpdate::BackupUpdate(StoreFile& store, const std::string& path, CopyPlan plan)
    : store_(store), plan_(plan), backup_(connect(path)), statements_(*backup_) {}

BackupUpdate::~BackupUpdate() = default;

BackupUpdate::Status BackupUpdate::work() {
    switch (step_) {
    case Step::open: return open();
    case Step::read: return read();
    case Step::prepare:
        prepare_to_write(statements_, changes_);
        step_ = Step::write;
        break;
    case Step::write: return write();
    case Step::audit:
        audit_changes(*backup_, changes_);
        step_ = Step::look_again;
        break;
    case Step::look_again: return look_again();
    }
    return Status::working;
}

BackupUpdate::Status BackupUpdate::open() {
    if (version_of(*backup_) != schema_version) {
        return Status::needs_renewal;
    }
    backup_->exec("PRAGMA synchronous = FULL");
    made_at_ = read_fact(*backup_, facts::made_at);
    step_ = Step::read;
    return Status::working;
}

BackupUpdate::Status BackupUpdate::read() {
    revision_ = read_fact(*backup_, facts::source_revision);
    bool is_far_behind = false;
    const bool is_read = store_.use([&](SQLite::Database& store) {
        changes_ = read_changes(store, revision_, plan_);
        is_far_behind = has_more_changes_than(store, revision_, most_runs_behind);
    });
    if (!is_read) {
        return Status::done;
    }
    const bool is_of_this_store = read_fact(*backup_, facts::source_id) == changes_.store_id;
    if (!is_of_this_store || revision_ > changes_.latest_revision || is_far_behind) {
        return Status::needs_renewal;
    }
    step_ = Step::prepare;
    return changes_.runs.empty() ? Status::done : Status::working;
}

BackupUpdate::Status BackupUpdate::write() {
    const engine::HeldLock maintenance(store_.locks(), maintenance_lock);
    SQLite::Transaction transaction = begin_write(*backup_);
    if (read_fact(*backup_, facts::source_revision) != revision_) {
        // Another copy of the game got there first.
        step_ = Step::read;
        return Status::working;
    }
    write_changes(statements_, changes_);
    if (changes_.is_last() && !has_same_totals(*backup_, changes_)) {
        return Status::needs_renewal;
    }
    write_fact(*backup_, facts::source_revision, changes_.revision);
    transaction.commit();
    step_ = Step::audit;
    return Status::working;
}

BackupUpdate::Status BackupUpdate::look_again() {
    bool has_more = false;
    store_.use([&](SQLite::Database& store) { has_more = has_more_changes_than(store, changes_.revision, 0); });
    step_ = Step::read;
    return has_more ? Status::working : Status::done;
}

} // namespace hopstone
