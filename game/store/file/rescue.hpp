#pragma once

#include "game/sim/calendar/clock.hpp"
#include "game/store/sql/sql.hpp"

namespace hopstone {

/// Adds to a sound store whatever can be trusted of a damaged one that is its later self. A run whose
/// row is damaged is made again from its replay, and one whose replay is damaged keeps its score.
/// The damaged store's file is left as it is.
void rescue_from(const std::string& damaged, SQLite::Database& store, const Clock& clock);

} // namespace hopstone
