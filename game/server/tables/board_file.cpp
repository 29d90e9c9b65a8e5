#include "game/server/tables/board_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/file.hpp"
#include "engine/os/os.hpp"
#include "game/server/checks/secrets.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "game/store/file/incremental_copy.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <array>
#include <filesystem>
#include <fmt/format.h>
#include <fstream>

namespace hopstone {
namespace {

namespace fs = std::filesystem;

/// "HopB", in SQLite's application_id.
constexpr int board_mark = 0x486f7042;

/// Each takes a board from one version to the next. A released one is never edited.
constexpr std::array<const char*, board_version> board_migrations{R"sql(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    joined_at INTEGER NOT NULL
);

-- Only one that is waiting in a link expires.
CREATE TABLE tokens (digest TEXT PRIMARY KEY, player INTEGER NOT NULL, expires_at INTEGER);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL,
    board_table TEXT NOT NULL,
    day INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    score INTEGER NOT NULL,
    platform INTEGER NOT NULL,
    fresh INTEGER NOT NULL,
    sent_at INTEGER NOT NULL,
    inputs_digest TEXT NOT NULL UNIQUE,
    challenge TEXT NOT NULL
);
CREATE INDEX runs_by_player ON runs (player);
CREATE INDEX runs_by_seed ON runs (seed, player);

-- Each player's best in each listing, so that reading one costs the same however many runs there are.
CREATE TABLE bests (
    player INTEGER NOT NULL,
    listing TEXT NOT NULL,
    score INTEGER NOT NULL,
    run INTEGER NOT NULL,
    platform INTEGER NOT NULL,
    fresh INTEGER NOT NULL,
    PRIMARY KEY (player, listing)
) WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (listing, score DESC, run, platform, fresh);
)sql",
                                                                  R"sql(
-- Each table stands once for each ruleset. The column is renamed so that a server of version 1, if it is still
-- running, refuses runs for now and does not file them where they would never be read.
ALTER TABLE runs RENAME COLUMN board_table TO run_table;
ALTER TABLE runs ADD COLUMN rules INTEGER NOT NULL DEFAULT 2;
UPDATE runs SET rules = 1, run_table = iif(run_table = 'classic', 'endless', 'assisted') WHERE run_table LIKE 'classic%';
UPDATE bests SET listing = CASE
    WHEN listing LIKE 'classic %' THEN replace(listing, 'classic', '1 endless')
    WHEN listing LIKE 'classic%' THEN replace(listing, 'classic_', '1 ')
    ELSE '2 ' || listing END;

-- Those who have erased themselves, so that restoring a backup does not bring them back.
CREATE TABLE erased (player INTEGER NOT NULL, joined_at INTEGER NOT NULL, PRIMARY KEY (player, joined_at));
)sql"};

int pragma(SQLite::Database& board, const std::string& name) {
    return board.execAndGet("PRAGMA " + name).getInt();
}

void require_known(SQLite::Database& board, const std::string& path) {
    const bool is_new = !has_row(board, "SELECT 1 FROM sqlite_master");
    if (!is_new && pragma(board, "application_id") != board_mark) {
        throw engine::BadInput(path + ": it is not a board's file");
    }
    if (const int version = pragma(board, "user_version"); version > board_version) {
        throw engine::BadInput(fmt::format("{}: it is of version {}, from a newer hopstone-board", path, version));
    }
}

void upgrade(SQLite::Database& board) {
    SQLite::Transaction transaction = begin_write(board);
    for (int next = pragma(board, "user_version"); next < board_version; ++next) {
        board.exec(board_migrations.at(static_cast<std::size_t>(next)));
        board.exec(fmt::format("PRAGMA user_version = {}; PRAGMA application_id = {}", next + 1, board_mark));
    }
    if (invite_of(board).empty()) {
        set_random_invite(board);
    }
    transaction.commit();
}

/// A board's file holds the invite, so it is private. SQLite gives its other files the same permissions.
void create_privately(const std::string& path) {
    const bool is_created = !fs::exists(path) && std::ofstream(path, std::ios::app);
    if (is_created) {
        fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    }
}

std::string setting(SQLite::Database& board, std::string_view name) {
    auto row = query(board, "SELECT value FROM settings WHERE name = ?", {name});
    return row.executeStep() ? row.getColumn(0).getString() : "";
}

/// Writes only a changed value, so that a board with a full disk can still start and be read.
void write_setting(SQLite::Database& board, std::string_view name, const std::string& value) {
    if (setting(board, name) != value) {
        execute(board, "INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
    }
}

} // namespace

std::string board_path(const std::string& folder) {
    return folder + "/board.db";
}

std::unique_ptr<SQLite::Database> open_board(const std::string& folder) {
    const std::string path = board_path(folder);
    fs::create_directories(folder);
    create_privately(path);
    try {
        auto board = connect(path);
        require_known(*board, path);
        // With a write-ahead log, a write never holds up a read.
        board->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
        if (pragma(*board, "user_version") < board_version) {
            upgrade(*board);
        }
        return board;
    } catch (const SQLite::Exception& error) {
        throw engine::BadInput(fmt::format("{}: {}", path, error.what()));
    }
}

void back_up_board(SQLite::Database& board, const std::string& path) {
    if (fs::exists(path)) {
        throw engine::BadInput(path + ": it exists already");
    }
    engine::require_writable(path);
    const TempDatabaseFile copy(fmt::format("{}.{}.part", path, engine::process_id()));
    create_privately(copy.path());
    execute(board, "VACUUM INTO ?", {fs::absolute(copy.path()).string()});
    if (connect(copy.path())->execAndGet("PRAGMA integrity_check(1)").getString() != "ok") {
        throw std::runtime_error("the copy is not sound");
    }
    engine::sync_to_disk(copy.path());
    engine::replace_file(copy.path(), path);
}

std::string invite_of(SQLite::Database& board) {
    return setting(board, "invite");
}

void set_invite(SQLite::Database& board, const std::string& invite) {
    const std::string_view bare = engine::trimmed(invite);
    if (bare.empty() || bare.size() > longest_invite || engine::printable(bare) != bare) {
        throw engine::BadInput(fmt::format("an invite is one line of text, of 1 to {} bytes", longest_invite));
    }
    write_setting(board, "invite", std::string(bare));
}

void set_random_invite(SQLite::Database& board) {
    const std::string invite = new_invite();
    write_setting(board, "last_random_invite", invite);
    write_setting(board, "invite", invite);
}

bool is_random_invite(SQLite::Database& board, const std::string& invite) {
    return invite == setting(board, "last_random_invite");
}

std::string site_of(SQLite::Database& board) {
    return setting(board, "site");
}

void set_site(SQLite::Database& board, const std::string& site) {
    write_setting(board, "site", site);
}

} // namespace hopstone
