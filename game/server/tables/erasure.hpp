#pragma once

#include "game/store/sql/sql.hpp"

#include <cstdint>

namespace hopstone {

/// Who wanted a player gone. Those who erased themselves stay erased when a backup is restored.
enum class ErasedBy : std::uint8_t { player, owner };

/// Erases a player with their tokens and runs. Returns what clear_erased_from_files() does.
bool erase_player(SQLite::Database& board, std::int64_t player, ErasedBy erased_by);

/// Whether the files may still have old copies of an erased player's rows.
bool has_erased_in_files(SQLite::Database& board);

/// Returns whether nothing of the erased is left in the files. It never waits, so it fails while others are reading.
bool clear_erased_from_files(SQLite::Database& board);

} // namespace hopstone
