#pragma once

#include "game/store/file/store_file.hpp"
#include "game/store/sql/store_changes.hpp"

namespace hopstone {

/// Brings a backup up to date with its store, a few runs at a time. Each step is short enough for the time that one of
/// the page's frames leaves, and none leaves a lock or a transaction for the next.
class BackupUpdate {
public:
    enum class Status : std::uint8_t {
        working,
        /// The backup is up to date, or the store cannot be read.
        done,
        /// The backup is of another store or version, is too far behind, or does not add up.
        needs_renewal,
    };

    /// Throws SQLite::Exception, as work() does, for a fault of the backup.
    BackupUpdate(StoreFile& store, const std::string& path, CopyPlan plan);
    BackupUpdate(const BackupUpdate&) = delete;
    BackupUpdate& operator=(const BackupUpdate&) = delete;
    ~BackupUpdate();

    Status work();
    /// Known after the second step, if the backup is of this version.
    [[nodiscard]] std::optional<Timestamp> made_at() const { return made_at_; }

private:
    enum class Step : std::uint8_t { open, compare, read, prepare, write, audit };

    Status open();
    Status compare();
    Status read();
    Status write();

    StoreFile& store_;
    CopyPlan plan_;
    std::unique_ptr<SQLite::Database> backup_;
    Statements statements_;
    Step step_ = Step::open;
    std::optional<Timestamp> made_at_;
    /// The store that the backup is of, and how far it had got, when the two were compared.
    std::int64_t source_id_ = 0;
    std::int64_t revision_ = 0;
    StoreChanges changes_;
};

} // namespace hopstone
