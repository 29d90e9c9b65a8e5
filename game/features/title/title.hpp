#pragma once

#include "game/store/async_store.hpp"
#include "game/ui/host.hpp"
#include "game/ui/panel.hpp"

namespace hopstone {

/// The title lies over a game that has not begun, so the first hold already plays.
/// `daily_line` goes on the Daily's door.
void open_title(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, std::unique_ptr<Panel> daily_line);

/// All that the title has no button for.
void open_more(Ui& ui, Host& host, const Folders& folders);

} // namespace hopstone
