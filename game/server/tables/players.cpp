#include "game/server/tables/players.hpp"

#include "game/server/checks/board_limits.hpp"
#include "game/server/checks/refusal.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

namespace hopstone {
namespace {

std::optional<Member> first_member(SQLite::Statement rows) {
    if (!rows.executeStep()) {
        return std::nullopt;
    }
    return Member{rows.getColumn("id").getInt64(), rows.getColumn("name").getString()};
}

std::optional<Member> member_named(SQLite::Database& board, const MemberName& name) {
    return first_member(query(board, "SELECT id, name FROM players WHERE name_key = ?", {name.key}));
}

void require_free(SQLite::Database& board, const MemberName& name, std::optional<std::int64_t> for_player) {
    if (name.as_id()) {
        throw Refusal(400, "a name cannot be # and a number, which is how a player's id is written");
    }
    if (const auto holder = member_named(board, name); holder && holder->id != for_player) {
        throw Refusal(409, "that name is taken");
    }
}

void add_lasting_token(SQLite::Database& board, std::int64_t player, std::string_view token) {
    execute(board, "INSERT OR REPLACE INTO tokens VALUES (?, ?, NULL)", {digest_of(token), player});
}

} // namespace

Credentials add_player(SQLite::Database& board, const MemberName& name, Timestamp now, const std::string& token) {
    if (const std::optional<Member> holder = member_with_token(board, token, now)) {
        rename_player(board, holder->id, name);
        return {{holder->id, name.shown}, token, false};
    }
    SQLite::Transaction transaction = begin_write(board);
    require_free(board, name, std::nullopt);
    if (board.execAndGet("SELECT count(*) FROM players").getInt() >= board_limits::players) {
        throw Refusal(507, fmt::format("the board is full, with {} players", board_limits::players));
    }
    execute(board, "INSERT INTO players (name, name_key, joined_at) VALUES (?, ?, ?)", {name.shown, name.key, now});
    const std::int64_t id = board.getLastInsertRowid();
    add_lasting_token(board, id, token);
    transaction.commit();
    return {{id, name.shown}, token};
}

std::optional<Member> member_with_token(SQLite::Database& board, std::string_view token, Timestamp now) {
    return first_member(query(
        board,
        "SELECT id, name FROM tokens JOIN players ON id = player WHERE digest = ? AND (expires_at > ?) IS NOT FALSE",
        {digest_of(token), now}));
}

Member find_player(SQLite::Database& board, const std::string& name_or_id) {
    const MemberName name = member_name(name_or_id);
    const std::optional<Member> named = member_named(board, name);
    const std::optional<std::int64_t> id = name.as_id();
    const std::optional<Member> numbered =
        id ? first_member(query(board, "SELECT id, name FROM players WHERE id = ?", {*id})) : std::nullopt;
    // Boards of version 1 allowed such names.
    if (numbered && named && numbered->id != named->id) {
        throw Refusal(409, fmt::format("'{0}' is the id of {1}, and the name of player #{2}; give '#0{3}' for the "
                                       "first, or '#0{2}' for the second",
                                       name_or_id, numbered->name, named->id, numbered->id));
    }
    if (numbered || named) {
        return numbered ? *numbered : *named;
    }
    throw Refusal(404, fmt::format("there is no player '{}'", name_or_id));
}

void require_player(SQLite::Database& board, std::int64_t player) {
    if (!has_row(board, "SELECT 1 FROM players WHERE id = ?", {player})) {
        throw Refusal(401, "that player has left the board");
    }
}

void rename_player(SQLite::Database& board, std::int64_t player, const MemberName& name) {
    SQLite::Transaction transaction = begin_write(board);
    require_player(board, player);
    require_free(board, name, player);
    execute(board, "UPDATE players SET name = ?, name_key = ? WHERE id = ?", {name.shown, name.key, player});
    transaction.commit();
}

std::string add_link_token(SQLite::Database& board, std::int64_t player, Timestamp now) {
    SQLite::Transaction transaction = begin_write(board);
    require_player(board, player);
    execute(board, "DELETE FROM tokens WHERE player = ? AND expires_at IS NOT NULL", {player});
    if (has_row(board, "SELECT 1 FROM tokens WHERE player = ? LIMIT 1 OFFSET ?", {player, board_limits::devices - 1})) {
        throw Refusal(422, fmt::format("a player has at most {} devices", board_limits::devices));
    }
    std::string token = new_token();
    execute(board, "INSERT INTO tokens VALUES (?, ?, ?)",
            {digest_of(token), player, now + board_limits::device_link_seconds});
    transaction.commit();
    return token;
}

Credentials exchange_token(SQLite::Database& board, std::string_view token, const std::string& lasting, Timestamp now) {
    SQLite::Transaction transaction = begin_write(board);
    const std::optional<Member> holder = member_with_token(board, token, now);
    const std::optional<Member> earlier = member_with_token(board, lasting, now);
    if (!holder && !earlier) {
        throw Refusal(401, "that token has been used");
    }
    if (!holder) {
        return {*earlier, lasting, false};
    }
    if (earlier) {
        throw Refusal(400, "'token' must be a new one");
    }
    execute(board, "DELETE FROM tokens WHERE digest = ?", {digest_of(token)});
    add_lasting_token(board, holder->id, lasting);
    transaction.commit();
    return {*holder, lasting};
}

std::string reset_tokens(SQLite::Database& board, std::int64_t player) {
    SQLite::Transaction transaction = begin_write(board);
    require_player(board, player);
    execute(board, "DELETE FROM tokens WHERE player = ?", {player});
    std::string token = new_token();
    add_lasting_token(board, player, token);
    transaction.commit();
    return token;
}

std::vector<PlayerSummary> all_players(SQLite::Database& board) {
    std::vector<PlayerSummary> players;
    for (auto row = query(
             board, "SELECT id, name, joined_at, (SELECT count(*) FROM runs WHERE player = players.id), "
                    "(SELECT count(*) FROM tokens WHERE player = players.id AND expires_at IS NULL) FROM players");
         row.executeStep();) {
        players.push_back({{row.getColumn(0).getInt64(), row.getColumn(1).getString()},
                           row.getColumn(2).getInt64(),
                           row.getColumn(3).getInt64(),
                           row.getColumn(4).getInt()});
    }
    return players;
}

} // namespace hopstone
