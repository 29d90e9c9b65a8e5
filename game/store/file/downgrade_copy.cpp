#include "game/store/file/downgrade_copy.hpp"

#include "engine/data/file.hpp"
#include "game/store/file/store_copies.hpp"
#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <array>
#include <fmt/format.h>
#include <sqlite3.h>

namespace hopstone {
namespace {

constexpr std::array<std::string_view, 3> released_tables{"timing", "hints_seen", "medals"};
constexpr CopyPlan released_plan{released_tables, 32};

/// A packed run has been imported since, and is nothing that the release could read.
void write_as_released(SQLite::Database& copy, const StoreChanges& changes) {
    Statements sql(copy);
    write_changes(sql, changes);
    copy.exec(fmt::format("DELETE FROM runs WHERE id IN {0} AND replay_head = '' AND course = '';"
                          "UPDATE runs SET checksum = {1} WHERE id IN {0}",
                          changes.ids(), run_checksum_of(last_version_without_identities)));
    if (changes.is_last()) {
        copy.exec(fmt::format("DELETE FROM totals; INSERT INTO totals {};"
                              "INSERT OR IGNORE INTO uncounted SELECT id FROM runs WHERE finished",
                              true_totals));
    }
}

} // namespace

bool DowngradeCopy::is_owed() {
    return store_.get([](SQLite::Database& store) { return read_fact(store, facts::owes_released_copy) != 0; });
}

bool DowngradeCopy::work() {
    if (!store_.on_disk() || !is_owed()) {
        draft_.reset();
        return false;
    }
    if (!store_.locks().try_lock(downgrade_copy_lock)) {
        return false;
    }
    bool is_settled = true;
    try {
        if (work_on_draft()) {
            return true;
        }
    } catch (const SQLite::Exception& error) {
        // On a full disk the copy is given up, or it would hold up the packing that makes room.
        is_settled = error.getErrorCode() == SQLITE_FULL;
    } catch (const std::runtime_error&) {
        is_settled = false;
    }
    draft_.reset();
    if (is_settled) {
        store_.use([](SQLite::Database& store) { write_fact(store, facts::owes_released_copy, 0); });
    }
    store_.locks().unlock(downgrade_copy_lock);
    return false;
}

bool DowngradeCopy::work_on_draft() {
    const std::string path = downgrade_copy_path(store_.folder(), last_version_without_identities);
    if (!draft_) {
        draft_.emplace(path, last_version_without_identities, released_plan);
    }
    const StoreChanges changes = draft_->read_next(store_);
    draft_->write([&](SQLite::Database& copy) { write_as_released(copy, changes); });
    audit_changes(draft_->database(), changes);
    if (!changes.is_last()) {
        return true;
    }
    engine::replace_file(draft_->finish(), path);
    return false;
}

} // namespace hopstone
