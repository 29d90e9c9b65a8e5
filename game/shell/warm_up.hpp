#pragma once

#include "game/files/folders.hpp"
#include "game/sim/calendar/clock.hpp"

namespace hopstone {

// Chromium compiles each function at its first call, and a page shares what its workers compile. So a worker that
// plays a game of its own, which nobody sees or hears, spares the page that time. Its data folder must not be the
// player's.

/// Goes as far as the title's first picture.
void warm_up_title(const Folders& folders, const Clock& clock);
/// Plays a short run from the title, until it is stored, packed and backed up, and then an Adventure through its
/// first gate.
void warm_up_run(const Folders& folders, const Clock& clock);

} // namespace hopstone
