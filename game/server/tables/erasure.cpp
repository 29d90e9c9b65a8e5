#include "game/server/tables/erasure.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace hopstone {
namespace {

/// Checkpoints and empties the log. It must not wait for a reader, since that would keep every writer out.
bool empty_log_at_once(SQLite::Database& board) {
    const int timeout_ms = board.execAndGet("PRAGMA busy_timeout").getInt();
    board.setBusyTimeout(0);
    const int outcome =
        sqlite3_wal_checkpoint_v2(board.getHandle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    board.setBusyTimeout(timeout_ms);
    return outcome == SQLITE_OK;
}

} // namespace

bool erase_player(SQLite::Database& board, std::int64_t player, ErasedBy erased_by) {
    SQLite::Transaction transaction = begin_write(board);
    if (erased_by == ErasedBy::player) {
        execute(board, "INSERT OR IGNORE INTO erased SELECT id, joined_at FROM players WHERE id = ?", {player});
    }
    for (const char* table : {"bests", "runs", "tokens"}) {
        execute(board, fmt::format("DELETE FROM {} WHERE player = ?", table), {player});
    }
    execute(board, "DELETE FROM players WHERE id = ?", {player});
    // This note is in the database because the owner's commands erase too, and only the server retries.
    execute(board, "INSERT OR REPLACE INTO settings VALUES ('last_erased_in_files', ?)", {std::to_string(player)});
    transaction.commit();
    return clear_erased_from_files(board);
}

bool has_erased_in_files(SQLite::Database& board) {
    return has_row(board, "SELECT 1 FROM settings WHERE name = 'last_erased_in_files'");
}

bool clear_erased_from_files(SQLite::Database& board) {
    const std::string last =
        board.execAndGet("SELECT max(value) FROM settings WHERE name = 'last_erased_in_files'").getString();
    const bool is_cleared = empty_log_at_once(board);
    if (is_cleared) {
        // Another player may have been erased since the log was emptied.
        execute(board, "DELETE FROM settings WHERE name = 'last_erased_in_files' AND value = ?", {last});
    }
    return is_cleared;
}

} // namespace hopstone
