#include "game/records/store_file.hpp"

#include "game/modes/calendar.hpp"
#include "game/records/schema.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <utility>

#include <filesystem>

namespace hopstone {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view store_name = "scores.db";
constexpr std::string_view backup_name = "scores.backup.db";
/// Another copy of the game may be in the middle of a write.
constexpr int lock_patience_ms = 20000;
constexpr std::uintmax_t large_store = std::uintmax_t{16} * 1024 * 1024;

bool is_damage(const SQLite::Exception& error) {
    return error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB;
}

std::unique_ptr<SQLite::Database> connect(const std::string& path) {
    // SQLite opens a write-protected file for reading, so old scores still show.
    return std::make_unique<SQLite::Database>(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, lock_patience_ms);
}

void require_sound(SQLite::Database& database) {
    if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
        throw SQLite::Exception("the database is damaged", SQLITE_CORRUPT);
    }
}

/// In one transaction on the destination, so that a crash leaves it as it was.
void copy_database(SQLite::Database& from, SQLite::Database& to) {
    if (SQLite::Backup(to, from).executeStep() != SQLITE_DONE) {
        throw SQLite::Exception("the database is busy", SQLITE_BUSY);
    }
}

} // namespace

StoreFile::StoreFile(std::string folder)
    : folder_(std::move(folder)), path_((fs::absolute(folder_) / store_name).string()),
      backup_path_((fs::absolute(folder_) / backup_name).string()) {
    open();
}

StoreFile::~StoreFile() = default;

bool StoreFile::exists_in(const std::string& folder) {
    return fs::exists(fs::path(folder) / store_name) || fs::exists(fs::path(folder) / backup_name);
}

void StoreFile::report(StoreTrouble trouble, std::string detail) {
    trouble_ = trouble;
    detail_ = std::move(detail);
}

void StoreFile::open() {
    on_disk_ = false;
    try {
        try {
            open_on_disk();
        } catch (const SQLite::Exception& error) {
            if (!is_damage(error)) {
                throw;
            }
            set_aside();
            open_on_disk();
        }
    } catch (const std::runtime_error& error) {
        report(StoreTrouble::cannot_save, fmt::format("{}: {}", path_, error.what()));
    }
    if (!on_disk_) {
        open_in_memory();
    }
}

// An older store that can't be written to can't be migrated either, but its scores should still show.
void StoreFile::open_in_memory() {
    const std::unique_ptr<SQLite::Database> stuck = std::exchange(database_, connect(":memory:"));
    try {
        if (stuck && version_of(*stuck) <= schema_version) {
            copy_database(*stuck, *database_);
        }
        migrate(*database_);
    } catch (const SQLite::Exception&) {
        database_ = connect(":memory:");
        migrate(*database_);
    }
}

void StoreFile::open_on_disk() {
    fs::create_directories(folder_);
    database_ = connect(path_);
    const int version = version_of(*database_);
    if (version > schema_version) {
        report(StoreTrouble::newer, path_);
        return;
    }
    // Empty beside a backup: it was set aside, cut to nothing, or lost.
    if (version == 0 && is_empty(*database_) && restore_backup()) {
        report(StoreTrouble::restored, trouble_ == StoreTrouble::started_afresh ? detail_ : path_);
    }
    // EXTRA also syncs the folder, without which a power cut can undo the last commit.
    database_->exec("PRAGMA synchronous = EXTRA");
    if (version > 0 && version < schema_version) {
        // So that the release which made it can still be gone back to.
        copy_database(*database_, *connect(fmt::format("{}/scores.v{}.db", folder_, version)));
    }
    migrate(*database_);
    on_disk_ = true;
}

void StoreFile::set_aside() {
    database_.reset();
    std::string aside;
    for (Timestamp stamp = current_time(); aside.empty() || fs::exists(aside); ++stamp) {
        aside = fmt::format("{}.damaged-{}", path_, stamp);
    }
    // Left behind, the journal would be rolled back into the new store.
    if (fs::exists(path_ + "-journal")) {
        fs::rename(path_ + "-journal", aside + "-journal");
    }
    fs::rename(path_, aside);
    report(StoreTrouble::started_afresh, aside);
}

bool StoreFile::restore_backup() {
    if (!fs::exists(backup_path_)) {
        return false;
    }
    try {
        const auto backup = connect(backup_path_);
        require_sound(*backup);
        const int version = version_of(*backup);
        if (version < 1 || version > schema_version) {
            return false;
        }
        copy_database(*backup, *database_);
        return true;
    } catch (const SQLite::Exception& error) {
        // Starting afresh beside a good backup would soon overwrite it.
        if (!is_damage(error)) {
            throw;
        }
        fs::rename(backup_path_, fmt::format("{}.damaged-{}", backup_path_, current_time()));
        return false;
    }
}

bool StoreFile::use(const std::function<void(SQLite::Database&)>& work) {
    for (bool repaired = false;; repaired = true) {
        try {
            work(*database_);
            return true;
        } catch (const SQLite::Exception& error) {
            if (repaired || !is_damage(error)) {
                report(StoreTrouble::cannot_save, fmt::format("{}: {}", path_, error.what()));
                return false;
            }
        }
        try {
            set_aside();
        } catch (const fs::filesystem_error& error) {
            report(StoreTrouble::cannot_save, error.what());
        }
        open();
    }
}

void StoreFile::back_up() {
    std::error_code unknown;
    const auto last = fs::last_write_time(backup_path_, unknown);
    const bool recent = !unknown && fs::file_time_type::clock::now() - last < std::chrono::hours(24);
    if (!on_disk_ || (recent && fs::file_size(path_, unknown) > large_store) || !use(require_sound)) {
        return;
    }
    try {
        copy_database(*database_, *connect(backup_path_));
    } catch (const SQLite::Exception& error) {
        // The scores themselves are safe. A spoilt backup makes way for the next one.
        if (is_damage(error)) {
            fs::remove(backup_path_, unknown);
        }
    }
}

} // namespace hopstone
