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

constexpr std::array<std::string_view, 5> backed_up_tables{"timing", "hints_seen", "addressee", "outbox", "medals"};
/// A slice must fit in one of the page's frames.
constexpr CopyPlan renewal_plan{backed_up_tables, 16};
/// The medals grow by the day and can be worked out again, so they wait for the next renewal.
constexpr CopyPlan update_plan{std::span(backed_up_tables).first(4), 64};

} // namespace

bool Backups::update() {
    try {
        const bool has_more = store_.on_disk() && work_on_update();
        if (has_more) {
            return true;
        }
    } catch (const SQLite::Exception& error) {
        is_latest_damaged_ = suggests_damage(error);
        is_renewal_due_ = is_renewal_due_ || is_latest_damaged_;
    } catch (const std::filesystem::filesystem_error&) { // NOLINT(bugprone-empty-catch)
        // The next run's end tries again.
    }
    update_.reset();
    return false;
}

bool Backups::work_on_update() {
    if (!update_) {
        const std::string path = latest_backup(store_.folder());
        if (!std::filesystem::exists(path)) {
            is_renewal_due_ = true;
            return false;
        }
        update_.emplace(store_, path, update_plan);
        return true;
    }
    const BackupUpdate::Status status = update_->work();
    if (const std::optional<Timestamp> made_at = update_->made_at(); made_at && !has_seen_age_) {
        has_seen_age_ = true;
        // A date in the future is as wrong as an old one.
        const Timestamp now = store_.clock().now();
        is_renewal_due_ = is_renewal_due_ || *made_at <= now - renewal_period || *made_at >= now + renewal_period;
    }
    is_renewal_due_ = is_renewal_due_ || status == BackupUpdate::Status::needs_renewal;
    return status == BackupUpdate::Status::working;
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
    // An update that is under way has the old file open, and begins again with the new one.
    update_.reset();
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
