#pragma once

#include "game/store/progress_cache.hpp"
#include "game/ui/host.hpp"
#include "game/ui/panel.hpp"

namespace hopstone {

using MakePanel = std::function<std::unique_ptr<Panel>(Celebration&)>;

/// The title lies over a game that has not begun, so the first hold already plays.
void open_title(Ui& ui, Host& host, AsyncStore& store, const ProgressCache& progress,
                std::unique_ptr<Panel> daily_button, const MakePanel& make_goals);

/// All that the title has no button for.
void open_more(Ui& ui, Host& host, const Folders& folders);

} // namespace hopstone
