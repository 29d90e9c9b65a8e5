#include "game/store/file/incremental_copy.hpp"

#include "game/store/file/store_file.hpp"
#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <filesystem>
#include <sqlite3.h>

namespace hopstone {

void TempDatabaseFile::remove() const {
    if (!path_.empty()) {
        std::error_code absent;
        std::filesystem::remove(path_, absent);
        std::filesystem::remove(path_ + "-journal", absent);
    }
}

std::string prepare_store(const std::string& path, const std::function<void(SQLite::Database&)>& fill) {
    TempDatabaseFile draft(path + ".part");
    const auto store = connect(draft.path());
    // Nothing needs an unfinished copy after a crash, so it needs no journal on the disk. Each commit still syncs it.
    store->exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
    fill(*store);
    // Through a connection of its own, which has none of the pages in memory.
    audit_whole(*connect(draft.path()));
    return draft.keep();
}

IncrementalCopy::IncrementalCopy(const std::string& path, int version, const CopyPlan& plan)
    : file_(path + ".part"), version_(version), plan_(plan) {
    begin();
}

IncrementalCopy::~IncrementalCopy() = default;

void IncrementalCopy::begin() {
    database_.reset();
    file_.remove();
    database_ = connect(file_.path());
    database_->exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    migrate(*database_, version_);
    revision_ = 0;
    pages_synced_ = 0;
}

StoreChanges IncrementalCopy::read_next(StoreFile& store) {
    StoreChanges changes;
    const auto read = [&](SQLite::Database& database) { changes = read_changes(database, revision_, plan_); };
    bool is_read = store.use(read);
    if (is_read && revision_ > 0 && changes.store_id != store_id_) {
        begin();
        is_read = store.use(read);
    }
    if (!is_read) {
        throw std::runtime_error(store.trouble_detail());
    }
    store_id_ = changes.store_id;
    revision_ = changes.revision;
    progress_ = static_cast<double>(revision_) / static_cast<double>(changes.latest_revision + 1);
    return changes;
}

void IncrementalCopy::write(const std::function<void(SQLite::Database&)>& work) {
    SQLite::Transaction transaction(*database_);
    work(*database_);
    transaction.commit();
    // 4 MiB. One sync of a whole large copy would keep a launch waiting.
    constexpr std::int64_t pages_between_syncs = 1024;
    const std::int64_t pages = database_->execAndGet("PRAGMA page_count").getInt64();
    if (pages >= pages_synced_ + pages_between_syncs) {
        pages_synced_ = pages;
        sync();
    }
}

bool IncrementalCopy::copy_next(StoreFile& store) {
    const StoreChanges changes = read_next(store);
    write([&](SQLite::Database& copy) {
        Statements sql(copy);
        write_changes(sql, changes);
    });
    audit_changes(*database_, changes);
    if (changes.is_last() && !has_same_totals(*database_, changes)) {
        store.repair();
        throw std::runtime_error("the score store's totals were not those of its runs");
    }
    return changes.is_last();
}

void IncrementalCopy::sync() {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (const int status = file->pMethods->xSync(file, SQLITE_SYNC_NORMAL); status != SQLITE_OK) {
        throw SQLite::Exception(sqlite3_errstr(status), status);
    }
}

std::string IncrementalCopy::finish() {
    sync();
    audit_schema(*database_);
    database_.reset();
    return file_.keep();
}

} // namespace hopstone
