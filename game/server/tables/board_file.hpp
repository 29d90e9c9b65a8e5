#pragma once

#include "game/store/sql/sql.hpp"

#include <memory>
#include <string>

namespace hopstone {

/// The number of migrations, kept in SQLite's user_version.
inline constexpr int board_version = 2;

std::string board_path(const std::string& folder);

/// Opens the board, and makes or upgrades it if need be. A commit has reached the disk when it returns. Throws
/// engine::BadInput, having changed nothing, if the file is a newer version's or not a board's.
std::unique_ptr<SQLite::Database> open_board(const std::string& folder);

/// Writes a checked snapshot, even while the board is in use.
void back_up_board(SQLite::Database& board, const std::string& path);

std::string invite_of(SQLite::Database& board);
/// Throws engine::BadInput if the invite is empty or too long.
void set_invite(SQLite::Database& board, const std::string& invite);
void set_random_invite(SQLite::Database& board);
/// Whether the board made this invite itself, so that nobody could guess it.
bool is_random_invite(SQLite::Database& board, const std::string& invite);

/// The address that links begin with, or nothing before the board has first been served.
std::string site_of(SQLite::Database& board);
void set_site(SQLite::Database& board, const std::string& site);

} // namespace hopstone
