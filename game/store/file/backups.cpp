#include "game/store/file/backups.hpp"

#include "engine/data/file.hpp"
#include "game/store/file/store_copies.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <array>
#include <filesystem>

namespace hopstone {
namespace {

constexpr Timestamp renewal_period = Timestamp{24} * 3600;
/// A backup that is further behind than this is more quickly made anew.
constexpr std::int64_t most_runs_behind = 1000;

constexpr std::array<std::string_view, 5> backed_up_tables{"timing", "hints_seen", "addressee", "outbox", "medals"};
/// A slice must fit in one of the page's frames.
constexpr CopyPlan renewal_plan{backed_up_tables, 16};
/// The medals grow by the day and can be worked out again, so they wait for the next renewal.
constexpr CopyPlan update_plan{std::span(backed_up_tables).first(4), 64};

} // namespace

bool Backups::update() {
    const std::string path = latest_backup(store_.folder());
    if (!store_.on_disk()) {
        return false;
    }
    try {
        if (std::filesystem::exists(path)) {
            return update_in_place(*connect(path));
        }
        is_renewal_due_ = true;
    } catch (const SQLite::Exception& error) {
        is_latest_damaged_ = suggests_damage(error);
        is_renewal_due_ = is_renewal_due_ || is_latest_damaged_;
    } catch (const std::filesystem::filesystem_error&) {
        return false;
    }
    return false;
}

bool Backups::update_in_place(SQLite::Database& backup) {
    if (version_of(backup) != schema_version) {
        is_renewal_due_ = true;
        return false;
    }
    if (!has_seen_age_) {
        has_seen_age_ = true;
        // A date in the future is as wrong as an old one.
        const Timestamp made_at = read_fact(backup, facts::made_at);
        const Timestamp now = store_.clock().now();
        is_renewal_due_ = is_renewal_due_ || made_at <= now - renewal_period || made_at >= now + renewal_period;
    }
    const std::int64_t revision = read_fact(backup, facts::source_revision);
    StoreChanges changes;
    bool is_far_behind = false;
    const bool is_read = store_.use([&](SQLite::Database& store) {
        changes = read_changes(store, revision, update_plan);
        is_far_behind = has_more_changes_than(store, revision, most_runs_behind);
    });
    if (!is_read) {
        return false;
    }
    const bool is_of_this_store = read_fact(backup, facts::source_id) == changes.store_id;
    if (!is_of_this_store || revision > changes.latest_revision || is_far_behind) {
        is_renewal_due_ = true;
        return false;
    }
    if (changes.runs.empty()) {
        return false;
    }

    const engine::HeldLock maintenance(store_.locks(), maintenance_lock);
    backup.exec("PRAGMA synchronous = FULL");
    SQLite::Transaction transaction = begin_write(backup);
    if (read_fact(backup, facts::source_revision) != revision) {
        // Another copy of the game got there first.
        return true;
    }
    write_changes(backup, changes);
    if (changes.is_last() && !has_same_totals(backup, changes)) {
        is_renewal_due_ = true;
        return false;
    }
    write_fact(backup, facts::source_revision, changes.revision);
    transaction.commit();
    audit_changes(backup, changes);
    return !changes.is_last();
}

bool Backups::renew() {
    if (!is_renewal_due_) {
        return false;
    }
    try {
        const bool has_lock = store_.on_disk() && store_.locks().try_lock(copying_lock);
        const bool has_more = has_lock && work_on_draft();
        if (has_more) {
            return true;
        }
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
        // The renewal is dropped, since the disk may have room for the next one.
    }
    draft_.reset();
    store_.locks().unlock(copying_lock);
    is_renewal_due_ = false;
    return false;
}

bool Backups::work_on_draft() {
    if (!draft_) {
        draft_.emplace(latest_backup(store_.folder()), schema_version, renewal_plan);
        return true;
    }
    if (!draft_->copy_next(store_)) {
        return true;
    }
    draft_->write([this](SQLite::Database& backup) {
        write_fact(backup, facts::source_id, draft_->store_id());
        write_fact(backup, facts::source_revision, draft_->revision());
        write_fact(backup, facts::made_at, store_.clock().now());
    });
    put_in_place(draft_->finish());
    return false;
}

void Backups::put_in_place(const std::string& finished) {
    const engine::HeldLock maintenance(store_.locks(), maintenance_lock);
    const std::string latest = latest_backup(store_.folder());
    // A journal is left if the last update was cut short, and could not be undone.
    const bool is_whole = !is_latest_damaged_ && !std::filesystem::exists(latest + "-journal");
    if (is_whole && std::filesystem::exists(latest)) {
        engine::replace_file(latest, older_backup(store_.folder()));
    }
    // The journal goes last, so that it is never missing from its own file, nor rolled back into the new one.
    std::filesystem::remove(latest);
    std::filesystem::remove(latest + "-journal");
    engine::replace_file(finished, latest);
    is_latest_damaged_ = false;
}

} // namespace hopstone
