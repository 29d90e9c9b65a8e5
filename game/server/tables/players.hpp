#pragma once

#include "game/server/checks/member_name.hpp"
#include "game/server/checks/secrets.hpp"
#include "game/sim/rulesets/daily.hpp"
#include "game/store/sql/sql.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hopstone {

// A board's players and their tokens. Each change is one transaction, and throws Refusal if it can't be made.

struct Member {
    std::int64_t id = 0;
    std::string name{};
};

/// A token is shown once, and only its digest is kept.
struct Credentials {
    Member member;
    std::string token;
    /// False if an earlier request made these credentials, and its reply was lost.
    bool is_new = true;
};

/// If the token is somebody's already, this is their second try, and they only take the name.
Credentials add_player(SQLite::Database& board, const MemberName& name, Timestamp now,
                       const std::string& token = new_token());
std::optional<Member> member_with_token(SQLite::Database& board, std::string_view token, Timestamp now);
/// Finds by a name, or an id such as '#7'. Text that could mean two players is refused.
Member find_player(SQLite::Database& board, const std::string& name_or_id);
void require_player(SQLite::Database& board, std::int64_t player);
void rename_player(SQLite::Database& board, std::int64_t player, const MemberName& name);

/// A token for a link to another device. It expires, and takes the place of any earlier one.
std::string add_link_token(SQLite::Database& board, std::int64_t player, Timestamp now);
/// Puts a lasting token in the place of another, so that a link is of no use once it has been opened. It may be
/// asked again, by whoever knows the lasting one.
Credentials exchange_token(SQLite::Database& board, std::string_view token, const std::string& lasting, Timestamp now);
/// Revokes all of a player's tokens, and returns a new one.
std::string reset_tokens(SQLite::Database& board, std::int64_t player);

struct PlayerSummary {
    Member member;
    Timestamp joined_at = 0;
    std::int64_t runs = 0;
    int devices = 0;
};

std::vector<PlayerSummary> all_players(SQLite::Database& board);

} // namespace hopstone
