#pragma once

#include "game/store/async_store.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Each table's best runs and statistics, for today, this week and all time.
void open_scores(Ui& ui, AsyncStore& store, const Clock& clock, const Folders& folders, const route::Scores& wanted);

} // namespace hopstone
