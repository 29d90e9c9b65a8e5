#pragma once

#include "game/features/coach/jump_statistics.hpp"
#include "game/store/async_store.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Opens Your jumps.
void open_coach(Ui& ui, AsyncStore& store, const Clock& clock);

/// Such as "You hold 42 ms too little on long gaps."
Phrase advice_text(const Habit& habit, const Words& words);

} // namespace hopstone
