#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

namespace SQLite { // NOLINT(readability-identifier-naming)
class Database;
}

namespace hopstone {

/// What a player must be told about their scores.
enum class StoreTrouble : std::uint8_t {
    none,
    /// It was damaged and has been set aside. The scores are those of the backup.
    restored,
    /// The same, with no good backup.
    started_afresh,
    /// It comes from a later version, and is left alone.
    newer,
    cannot_save,
};

/// The database file: its schema, its backup, and getting on without it.
/// Where it can't be used, a database in memory stands in, so that the game need not care.
class StoreFile {
public:
    explicit StoreFile(std::string folder);
    ~StoreFile();

    /// Whether the folder holds a store or a backup.
    static bool exists_in(const std::string& folder);

    /// Does some work, and does it again on a repaired store if it finds damage.
    /// Returns false if it failed, and then trouble() says so.
    bool use(const std::function<void(SQLite::Database&)>& work);

    /// Copies the store, if it is sound, over its backup. A large one is copied once a day.
    void back_up();

    [[nodiscard]] bool on_disk() const { return on_disk_; }
    [[nodiscard]] StoreTrouble trouble() const { return trouble_; }
    /// The file concerned, and the cause.
    [[nodiscard]] const std::string& trouble_detail() const { return detail_; }

private:
    void open();
    void open_on_disk();
    void open_in_memory();
    void set_aside();
    bool restore_backup();
    void report(StoreTrouble trouble, std::string detail);

    std::string folder_;
    std::string path_;
    std::string backup_path_;
    std::unique_ptr<SQLite::Database> database_;
    bool on_disk_ = false;
    StoreTrouble trouble_ = StoreTrouble::none;
    std::string detail_;
};

} // namespace hopstone
