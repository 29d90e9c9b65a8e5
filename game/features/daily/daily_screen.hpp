#pragma once

#include "game/features/daily/medal_keeper.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Today's medals, and a calendar of the days before.
std::unique_ptr<engine::Screen> daily_screen(Ui& ui, const Clock& clock, const Achievements& done, MedalKeeper& medals,
                                             std::function<void(Day)> copy_best);

} // namespace hopstone
