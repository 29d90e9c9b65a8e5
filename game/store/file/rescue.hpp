#pragma once

#include "game/store/sql/sql.hpp"

namespace hopstone {

/// Adds to a sound store whatever can be trusted of a damaged one that is its later self. A run whose
/// row is damaged is made again from its replay, and one whose replay is damaged keeps its score.
/// `salvage` is what read_wreck() gave.
void rescue(SQLite::Database& salvage, SQLite::Database& store);

} // namespace hopstone
