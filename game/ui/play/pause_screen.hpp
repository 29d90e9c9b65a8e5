#pragma once

#include "game/ui/play/match_addon.hpp"

namespace hopstone {

std::unique_ptr<engine::Screen> pause_screen(Ui& ui, std::function<void()> restart, Panels panels);

} // namespace hopstone
