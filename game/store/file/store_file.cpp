#include "game/store/file/store_file.hpp"

#include "engine/data/file.hpp"
#include "engine/os/os.hpp"
#include "game/store/file/incremental_copy.hpp"
#include "game/store/file/rescue.hpp"
#include "game/store/file/store_copies.hpp"
#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <filesystem>
#include <fmt/format.h>
#include <sqlite3.h>
#include <utility>

namespace hopstone {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view store_name = "/scores.db";
/// A store of more bytes than this is not checked or copied whole as it opens.
constexpr std::uintmax_t large_store_bytes = engine::mebibyte;

} // namespace

StoreFile::StoreFile(const std::string& folder, const Clock& clock)
    : clock_(clock), folder_(fs::absolute(folder).string()), path_(folder_ + std::string(store_name)) {
    // If this fails, so does opening the store, which says why.
    std::error_code unmade;
    fs::create_directories(folder_, unmade);
    locks_.emplace(folder_ + "/scores.lock");
    open(Check::by_size);
}

StoreFile::~StoreFile() = default;

bool StoreFile::exists_in(const std::string& folder) {
    return fs::exists(folder + std::string(store_name)) || has_backup(folder);
}

void StoreFile::report(StoreTrouble trouble, std::string detail) {
    trouble_ = trouble;
    detail_ = std::move(detail);
}

bool StoreFile::is_larger_than(std::uintmax_t bytes) const {
    std::error_code unknown;
    const std::uintmax_t size = fs::file_size(path_, unknown);
    return !unknown && size > bytes;
}

// Another copy of the game replaces the file when it repairs the store.
bool StoreFile::was_replaced() const {
    int moved = 0;
    sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void StoreFile::open(Check check) {
    on_disk_ = false;
    statements_.reset();
    database_.reset();
    try {
        const engine::HeldLock maintenance(*locks_, maintenance_lock);
        fs::create_directories(folder_);
        if (!fs::exists(path_)) {
            rebuild();
        }
        const bool is_damaged = hits_damage([&] { open_on_disk(check); });
        if (is_damaged) {
            rebuild();
            open_on_disk(check);
        }
    } catch (const std::runtime_error& error) {
        report(StoreTrouble::cannot_save, fmt::format("{}: {}", path_, error.what()));
    }
    if (!on_disk_) {
        open_in_memory();
    }
}

void StoreFile::open_on_disk(Check check) {
    database_ = connect(path_);
    if (is_from_newer_version(*database_)) {
        report(StoreTrouble::newer, path_);
        return;
    }
    if (check == Check::whole || !is_larger_than(large_store_bytes)) {
        audit_whole(*database_);
    } else {
        audit_schema(*database_);
    }
    // EXTRA also syncs the folder, without which a power cut can undo the last commit.
    database_->exec("PRAGMA synchronous = EXTRA");
    if (version_of(*database_) < schema_version) {
        migrate_on_disk();
    }
    on_disk_ = true;
}

void StoreFile::migrate_on_disk() {
    const int version = version_of(*database_);
    if (version == last_version_without_identities && is_larger_than(large_store_bytes)) {
        // DowngradeCopy makes its copy later.
        migrate(*database_);
        return;
    }
    const std::string kept = downgrade_copy_path(folder_, version);
    engine::replace_file(prepare_store(kept, [this](SQLite::Database& copy) { copy_database(*database_, copy); }),
                         kept);
    migrate(*database_);
    write_fact(*database_, facts::owes_released_copy, 0);
}

// An older store that can't be written to can't be migrated either, but its scores should still show.
void StoreFile::open_in_memory() {
    const std::unique_ptr<SQLite::Database> stuck = std::exchange(database_, connect(":memory:"));
    try {
        if (stuck) {
            audit_whole(*stuck);
            copy_database(*stuck, *database_);
        }
        migrate(*database_);
    } catch (const SQLite::Exception&) {
        database_ = connect(":memory:");
        migrate(*database_);
    }
}

void StoreFile::rebuild() {
    database_.reset();
    const bool is_damaged = fs::exists(path_);
    const bool was_lost = is_damaged || has_backup(folder_);
    bool has_runs = false;
    const std::string rebuilt = prepare_store(path_, [&](SQLite::Database& store) {
        restore_backup(folder_, store, clock_);
        migrate(store);
        // No backup is of this store yet.
        write_fact(store, facts::id, store.execAndGet("SELECT random()").getInt64());
        if (is_damaged) {
            rescue_from(path_, store, clock_);
        }
        has_runs = has_row(store, "SELECT 1 FROM runs");
    });

    const std::string aside = name_for_damaged(path_, clock_);
    if (is_damaged) {
        // A copy, so that there is no moment without a store.
        fs::copy_file(path_, aside);
        engine::sync_to_disk(aside);
    }
    // Left behind, the journal would be rolled back into the new store.
    if (fs::exists(path_ + "-journal")) {
        engine::replace_file(path_ + "-journal", aside + "-journal");
    }
    engine::replace_file(rebuilt, path_);
    if (was_lost) {
        report(has_runs ? StoreTrouble::restored : StoreTrouble::started_afresh, is_damaged ? aside : path_);
    }
}

bool StoreFile::use(const std::function<void(SQLite::Database&)>& work) {
    if (on_disk_ && was_replaced()) {
        open(Check::by_size);
    }
    for (bool audited = false;; audited = true) {
        try {
            work(*database_);
            return true;
        } catch (const SQLite::Exception& error) {
            if (audited || !suggests_damage(error)) {
                report(StoreTrouble::cannot_save, fmt::format("{}: {}", path_, error.what()));
                return false;
            }
        }
        open(Check::whole);
    }
}

bool StoreFile::write(const std::function<void(Statements&)>& work) {
    return use([&](SQLite::Database& /*database*/) { in_transaction(statements(), work); });
}

Statements& StoreFile::statements() {
    return statements_ ? *statements_ : statements_.emplace(*database_);
}

void StoreFile::audit() {
    if (is_larger_than(large_store_bytes)) {
        repair();
    }
}

void StoreFile::repair() {
    if (on_disk_) {
        open(Check::whole);
    }
}

} // namespace hopstone
