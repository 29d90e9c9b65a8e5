#include "game/records/store_copies.hpp"

#include "engine/data/file.hpp"
#include "game/modes/calendar.hpp"
#include "game/records/rescue.hpp"
#include "game/records/store_audit.hpp"
#include "game/records/wreck.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <filesystem>
#include <utility>

namespace hopstone {

namespace {

std::string older_backup(const std::string& folder) {
    return folder + "/scores.older.db";
}

/// It is removed afterwards, unless it is kept.
class WorkingFile {
public:
    explicit WorkingFile(std::string path) : path_(std::move(path)) { remove(); }
    WorkingFile(const WorkingFile&) = delete;
    WorkingFile& operator=(const WorkingFile&) = delete;
    ~WorkingFile() { remove(); }

    [[nodiscard]] const std::string& path() const { return path_; }
    std::string keep() { return std::exchange(path_, {}); }

private:
    void remove() const {
        if (!path_.empty()) {
            std::error_code absent;
            std::filesystem::remove(path_, absent);
            std::filesystem::remove(path_ + "-journal", absent);
        }
    }

    std::string path_;
};

/// Returns false if the work found damage.
bool succeeds(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const SQLite::Exception& error) {
        if (!suggests_damage(error)) {
            throw;
        }
        return false;
    }
}

} // namespace

std::string prepare_store(const std::string& path, const std::function<void(SQLite::Database&)>& fill) {
    WorkingFile draft(path + ".part");
    const auto store = connect(draft.path());
    // Nothing needs a draft after a crash, so it needs no journal on the disk. Each commit still syncs it.
    store->exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
    fill(*store);
    // Through a connection of its own, which has none of the pages in memory.
    audit_whole(*connect(draft.path()));
    return draft.keep();
}

std::string latest_backup(const std::string& folder) {
    return folder + "/scores.backup.db";
}

bool has_backup(const std::string& folder) {
    return std::filesystem::exists(latest_backup(folder)) || std::filesystem::exists(older_backup(folder));
}

void make_backup(SQLite::Database& store, const std::string& folder) {
    const std::string latest = latest_backup(folder);
    const std::string copy = prepare_store(latest, [&](SQLite::Database& draft) { copy_database(store, draft); });
    // The first release could leave a journal, which would be rolled back into the new file.
    std::filesystem::remove(latest + "-journal");
    if (std::filesystem::exists(latest)) {
        engine::replace_file(latest, older_backup(folder));
    }
    engine::replace_file(copy, latest);
}

bool restore_backup(const std::string& folder, SQLite::Database& store) {
    for (const std::string& path : {latest_backup(folder), older_backup(folder)}) {
        if (!std::filesystem::exists(path)) {
            continue;
        }
        if (succeeds([&] { audit_whole(*connect(path)); })) {
            copy_database(*connect(path), store);
            return true;
        }
        std::filesystem::rename(path, name_for_damaged(path));
    }
    return false;
}

std::string name_for_damaged(const std::string& path) {
    std::string name;
    for (Timestamp stamp = current_time(); name.empty() || std::filesystem::exists(name); ++stamp) {
        name = fmt::format("{}.damaged-{}", path, stamp);
    }
    return name;
}

void rescue_from(const std::string& damaged, SQLite::Database& store) {
    const WorkingFile copy(damaged + ".rescue");
    std::filesystem::copy_file(damaged, copy.path());
    std::filesystem::permissions(copy.path(), std::filesystem::perms::owner_write, std::filesystem::perm_options::add);
    // If nothing can be made of it, the store stays as it was.
    succeeds([&] { rescue(*read_wreck(copy.path()), store); });
}

} // namespace hopstone
