#pragma once

#include "engine/os/lock_file.hpp"
#include "game/records/sql.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace hopstone {

/// What a player must be told about their scores.
enum class StoreTrouble : std::uint8_t {
    none,
    /// It was damaged and has been set aside. The scores are the backup's, and those that were rescued.
    restored,
    /// The same, but there was nothing to restore.
    started_afresh,
    /// It comes from a later version, and is left alone.
    newer,
    cannot_save,
};

/// The database file: opening it, mending it, its backups, and getting on without it.
/// Where it can't be used, a database in memory stands in, so that the game need not care.
class StoreFile {
public:
    explicit StoreFile(const std::string& folder);
    ~StoreFile();

    /// Whether the folder holds a store or a backup.
    static bool exists_in(const std::string& folder);

    /// Does some work, and does it again on a mended store if it finds damage.
    /// Returns false if it failed, and then trouble() says so.
    bool use(const std::function<void(SQLite::Database&)>& work);

    /// Checks every row, as opening does unless the store is large.
    void audit();

    /// Copies the store, and checks the copy. Only then does the last backup become the older one.
    /// A large store is copied once a day.
    void back_up();

    /// Shared with other copies of the game. Each run's id is the number of a lock.
    [[nodiscard]] const engine::LockFile& locks() const { return *locks_; }

    [[nodiscard]] bool on_disk() const { return on_disk_; }
    [[nodiscard]] StoreTrouble trouble() const { return trouble_; }
    /// The file concerned, and the cause.
    [[nodiscard]] const std::string& trouble_detail() const { return detail_; }

private:
    enum class Check : std::uint8_t { by_size, whole };

    void open(Check check);
    void open_on_disk(Check check);
    void open_in_memory();
    /// Makes the file anew, from a backup and what is left of the old one.
    void rebuild();
    [[nodiscard]] bool is_larger_than(std::uintmax_t bytes) const;
    [[nodiscard]] bool was_replaced() const;
    void report(StoreTrouble trouble, std::string detail);

    std::string folder_;
    std::string path_;
    std::optional<engine::LockFile> locks_;
    std::unique_ptr<SQLite::Database> database_;
    bool on_disk_ = false;
    StoreTrouble trouble_ = StoreTrouble::none;
    std::string detail_;
};

} // namespace hopstone
