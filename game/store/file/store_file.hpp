#pragma once

#include "engine/os/lock_file.hpp"
#include "game/sim/calendar/clock.hpp"
#include "game/store/sql/sql.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace hopstone {

/// What a player must be told about their scores.
enum class StoreTrouble : std::uint8_t {
    none,
    /// The store was damaged and has been set aside. The scores are the backup's, and those that were rescued.
    restored,
    /// The store was damaged or lost, and there was nothing to restore.
    started_afresh,
    /// The store comes from a later version, and is left alone.
    newer,
    cannot_save,
};

// Lock numbers that no run's id can have.
/// Held while files are replaced or migrated.
inline constexpr std::int64_t maintenance_lock = 0;
/// Held for as long as a new backup, or the copy for the last release, is being made.
inline constexpr std::int64_t copying_lock = 2000000001;
inline constexpr std::int64_t downgrade_copy_lock = 2000000002;

/// The database file: opening it, repairing it, and getting on without it.
/// Where it can't be used, a database in memory stands in, so that the game need not care.
class StoreFile {
public:
    StoreFile(const std::string& folder, const Clock& clock);
    ~StoreFile();

    /// Whether the folder holds a store or a backup.
    static bool exists_in(const std::string& folder);

    /// Does some work, and does it again on a repaired store if it finds damage.
    /// Returns false if it failed, and then trouble() says so.
    bool use(const std::function<void(SQLite::Database&)>& work);

    /// As use(), for work that returns a value. If the work fails, the value is its type's default.
    template <typename Work> auto get(Work work) {
        std::invoke_result_t<Work, SQLite::Database&> value{};
        use([&](SQLite::Database& database) { value = work(database); });
        return value;
    }

    /// As use(), in one write transaction.
    bool write(const std::function<void(Statements&)>& work);

    /// Checks every row, as opening does unless the store is large.
    void audit();

    /// Checks every row, whatever the size, and makes the store again if it is damaged.
    void repair();

    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] const Clock& clock() const { return clock_; }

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
    void migrate_on_disk();
    void open_in_memory();
    /// Makes the file anew, from a backup and what is left of the old one.
    void rebuild();
    [[nodiscard]] bool is_larger_than(std::uintmax_t bytes) const;
    [[nodiscard]] bool was_replaced() const;
    Statements& statements();
    void report(StoreTrouble trouble, std::string detail);

    const Clock& clock_;
    std::string folder_;
    std::string path_;
    std::optional<engine::LockFile> locks_;
    std::unique_ptr<SQLite::Database> database_;
    /// Those of write(). Preparing them would be half the work of a launch's save.
    std::optional<Statements> statements_;
    bool on_disk_ = false;
    StoreTrouble trouble_ = StoreTrouble::none;
    std::string detail_;
};

} // namespace hopstone
