#include "game/store/file/store_copies.hpp"

#include "game/store/sql/store_audit.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <filesystem>
#include <fmt/format.h>

namespace hopstone {

std::string downgrade_copy_path(const std::string& folder, int version) {
    return fmt::format("{}/scores.v{}.db", folder, version);
}

std::string older_backup(const std::string& folder) {
    return folder + "/scores.older.db";
}

std::string latest_backup(const std::string& folder) {
    return folder + "/scores.backup.db";
}

bool has_backup(const std::string& folder) {
    return std::filesystem::exists(latest_backup(folder)) || std::filesystem::exists(older_backup(folder));
}

bool restore_backup(const std::string& folder, SQLite::Database& store, const Clock& clock) {
    for (const std::string& path : {latest_backup(folder), older_backup(folder)}) {
        if (!std::filesystem::exists(path)) {
            continue;
        }
        const bool is_damaged = hits_damage([&] { audit_whole(*connect(path)); });
        if (!is_damaged) {
            copy_database(*connect(path), store);
            return true;
        }
        std::filesystem::rename(path, name_for_damaged(path, clock));
    }
    return false;
}

std::string name_for_damaged(const std::string& path, const Clock& clock) {
    std::string name;
    for (Timestamp stamp = clock.now(); name.empty() || std::filesystem::exists(name); ++stamp) {
        name = fmt::format("{}.damaged-{}", path, stamp);
    }
    return name;
}

} // namespace hopstone
