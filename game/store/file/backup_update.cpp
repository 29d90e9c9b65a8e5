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
    case Step::compare: return compare();
    case Step::read: return read();
    case Step::prepare:
        prepare_to_write(statements_, changes_);
        step_ = Step::write;
        break;
    case Step::write: return write();
    case Step::audit:
        audit_changes(*backup_, changes_);
        step_ = Step::compare;
        break;
    }
    return Status::working;
}

BackupUpdate::Status BackupUpdate::open() {
    if (version_of(*backup_) != schema_version) {
        return Status::needs_renewal;
    }
    backup_->exec("PRAGMA synchronous = FULL");
    step_ = Step::compare;
    return Status::working;
}

BackupUpdate::Status BackupUpdate::compare() {
    {
        const SQLite::Transaction reading(*backup_);
        made_at_ = read_fact(*backup_, facts::made_at);
        source_id_ = read_fact(*backup_, facts::source_id);
        revision_ = read_fact(*backup_, facts::source_revision);
    }
    Status status = Status::done;
    store_.use([&](SQLite::Database& store) {
        const SQLite::Transaction reading(store);
        const std::int64_t latest = latest_revision_of(store);
        if (read_fact(store, facts::id) != source_id_ || revision_ > latest) {
            status = Status::needs_renewal;
        } else if (revision_ < latest) {
            status =
                has_more_changes_than(store, revision_, most_runs_behind) ? Status::needs_renewal : Status::working;
        }
    });
    step_ = Step::read;
    return status;
}

BackupUpdate::Status BackupUpdate::read() {
    if (!store_.use([&](SQLite::Database& store) { changes_ = read_changes(store, revision_, plan_); })) {
        return Status::done;
    }
    step_ = Step::prepare;
    // A store that is found damaged is made again, with another id.
    return changes_.store_id == source_id_ ? Status::working : Status::needs_renewal;
}

BackupUpdate::Status BackupUpdate::write() {
    const engine::HeldLock maintenance(store_.locks(), maintenance_lock);
    SQLite::Transaction transaction = begin_write(*backup_);
    if (read_fact(*backup_, facts::source_revision) != revision_) {
        // Another copy of the game got there first.
        step_ = Step::compare;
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

} // namespace hopstone
