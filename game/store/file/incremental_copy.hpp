// Whole stores as files. A store takes its name only once it is finished, checked and on the disk,
// so a crash at any moment leaves the old file or the new one.

#pragma once

#include "game/store/sql/store_changes.hpp"

#include <functional>
#include <utility>

namespace hopstone {

class StoreFile;

/// A database's file, which is removed afterwards unless it is kept.
class TempDatabaseFile {
public:
    explicit TempDatabaseFile(std::string path) : path_(std::move(path)) { remove(); }
    TempDatabaseFile(const TempDatabaseFile&) = delete;
    TempDatabaseFile& operator=(const TempDatabaseFile&) = delete;
    ~TempDatabaseFile() { remove(); }

    [[nodiscard]] const std::string& path() const { return path_; }
    std::string keep() { return std::exchange(path_, {}); }
    void remove() const;

private:
    std::string path_;
};

/// Has `fill` make a store beside `path`, checks it, and returns its name, for engine::replace_file().
std::string prepare_store(const std::string& path, const std::function<void(SQLite::Database&)>& fill);

/// A copy of the store that is made beside `path`, a slice at a time, while the store stays in use.
/// A fault of the copy's own file is thrown as SQLite's exception.
class IncrementalCopy {
public:
    IncrementalCopy(const std::string& path, int version, const CopyPlan& plan);
    ~IncrementalCopy();

    /// If the store has been repaired meanwhile, the copy begins again. Throws std::runtime_error if it cannot be read.
    StoreChanges read_next(StoreFile& store);
    /// Does the work on the copy, in one transaction.
    void write(const std::function<void(SQLite::Database&)>& work);
    /// Reads the next changes, writes them and checks them. Returns whether the copy is now up to date.
    bool copy_next(StoreFile& store);

    [[nodiscard]] SQLite::Database& database() { return *database_; }
    [[nodiscard]] std::int64_t revision() const { return revision_; }
    [[nodiscard]] std::int64_t store_id() const { return store_id_; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }

    /// Syncs the copy, closes it and returns its name, for engine::replace_file().
    std::string finish();

private:
    void begin();
    void sync();

    TempDatabaseFile file_;
    std::unique_ptr<SQLite::Database> database_;
    int version_;
    CopyPlan plan_;
    std::int64_t store_id_ = 0;
    std::int64_t revision_ = 0;
    double progress_ = 0;
    std::int64_t pages_synced_ = 0;
};

} // namespace hopstone
