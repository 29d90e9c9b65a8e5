#include "game/server/tables/restore.hpp"

#include "engine/core/error.hpp"
#include "engine/data/file.hpp"
#include "engine/os/os.hpp"
#include "engine/serve/process.hpp"
#include "game/server/tables/board_file.hpp"
#include "game/server/tables/erasure.hpp"
#include "game/sim/calendar/calendar.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <filesystem>
#include <fmt/format.h>
#include <optional>
#include <sqlite3.h>
#include <vector>

namespace hopstone {
namespace {

struct ErasedPlayer {
    std::int64_t id;
    Timestamp joined_at;
};

/// Returns who has erased themselves, or nothing if the board is missing or damaged. A sound board is left with no log.
std::optional<std::vector<ErasedPlayer>> close_for_restoring(const std::string& folder) {
    if (!std::filesystem::exists(board_path(folder))) {
        return std::nullopt;
    }
    std::vector<ErasedPlayer> erased;
    try {
        const auto board = connect(board_path(folder));
        board->setBusyTimeout(0);
        // SQLite leaves write-ahead mode only when no other connection is open.
        board->exec("PRAGMA journal_mode = DELETE");
        if (board->tableExists("erased")) {
            for (auto row = query(*board, "SELECT player, joined_at FROM erased"); row.executeStep();) {
                erased.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getInt64()});
            }
        }
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_BUSY) {
            throw engine::BadInput(folder + ": the board is in use; stop it first");
        }
        if (!suggests_damage(error)) {
            throw;
        }
        return std::nullopt;
    }
    return erased;
}

std::unique_ptr<SQLite::Database> open_copy_of(const std::string& backup, const std::string& staging) {
    namespace fs = std::filesystem;
    if (!fs::is_regular_file(backup) || fs::is_empty(backup)) {
        throw engine::BadInput(backup + ": there is no backup here");
    }
    fs::create_directories(staging);
    fs::permissions(staging, fs::perms::owner_all);
    fs::copy_file(backup, board_path(staging));
    fs::permissions(board_path(staging), fs::perms::owner_read | fs::perms::owner_write);
    try {
        auto copy = open_board(staging);
        if (copy->execAndGet("PRAGMA integrity_check(1)").getString() != "ok") {
            throw engine::BadInput(board_path(staging) + ": it is damaged");
        }
        return copy;
    } catch (const engine::BadInput& fault) {
        // The owner knows the backup, and not its copy.
        throw engine::BadInput(backup + std::string(fault.what()).substr(board_path(staging).size()));
    }
}

/// Returns how many of them the copy had.
int erase_again(SQLite::Database& copy, const std::vector<ErasedPlayer>& erased) {
    int count = 0;
    for (const ErasedPlayer& player : erased) {
        const bool is_there =
            has_row(copy, "SELECT 1 FROM players WHERE id = ? AND joined_at = ?", {player.id, player.joined_at});
        if (is_there) {
            erase_player(copy, player.id, ErasedBy::player);
            ++count;
        }
        execute(copy, "INSERT OR IGNORE INTO erased VALUES (?, ?)", {player.id, player.joined_at});
    }
    return count;
}

/// Returns the board's new path, which no earlier file had. A damaged board's log goes with it.
std::string set_board_aside(const std::string& folder) {
    namespace fs = std::filesystem;
    std::string aside = folder + "/replaced-1.db";
    for (int number = 2; fs::exists(aside); ++number) {
        aside = fmt::format("{}/replaced-{}.db", folder, number);
    }
    const bool has_board = fs::exists(board_path(folder));
    for (const char* suffix : {"-wal", "-shm", "-journal", ""}) {
        if (fs::exists(board_path(folder) + suffix)) {
            fs::rename(board_path(folder) + suffix, aside + suffix);
        }
    }
    return has_board ? aside : "";
}

Restored restore_through(const std::string& staging, const std::string& backup, const std::string& folder) {
    auto copy = open_copy_of(backup, staging);
    const std::optional<std::vector<ErasedPlayer>> erased = close_for_restoring(folder);
    Restored restored{.erased_again = erased ? erase_again(*copy, *erased) : 0, .knew_the_erased = erased.has_value()};
    restored.players = copy->execAndGet("SELECT count(*) FROM players").getInt();
    copy->exec("PRAGMA journal_mode = DELETE");
    copy.reset();
    // systemd changes the owner of what is in a service's folder only if the folder's own is wrong.
    engine::give_to_owner_of(folder, board_path(staging));
    engine::sync_to_disk(board_path(staging));
    restored.replaced = set_board_aside(folder);
    engine::replace_file(board_path(staging), board_path(folder));
    return restored;
}

} // namespace

Restored restore_board(const std::string& backup, const std::string& folder) {
    const std::string staging = fmt::format("{}/restoring.{}", folder, engine::process_id());
    try {
        Restored restored = restore_through(staging, backup, folder);
        std::filesystem::remove_all(staging);
        return restored;
    } catch (const std::exception&) {
        std::error_code unknown;
        std::filesystem::remove_all(staging, unknown);
        throw;
    }
}

} // namespace hopstone
