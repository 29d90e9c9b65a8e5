#pragma once

#include "game/store/sql/sql.hpp"

#include <cstdint>

namespace hopstone {

/// Who wanted a player gone. Those who erased themselves stay erased when a backup is restored.
enum class Eraser : std::uint8_t { player, owner };

/// With their tokens and runs. Returns whether nothing of them is left in the files, as clear_erased_from_files() does.
bool erase_player(SQLite::Database& board, std::int64_t player, Eraser eraser);

/// Whether the files may still have old copies of an erased player's rows.
bool has_erased_in_files(SQLite::Database& board);

/// It never waits, so it returns false while another program is reading the board. Try again then.
bool clear_erased_from_files(SQLite::Database& board);

} // namespace hopstone
