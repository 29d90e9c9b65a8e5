#pragma once

#include "game/ui/ui.hpp"

namespace hopstone {

std::unique_ptr<engine::Screen> pause_card(Ui& ui, std::function<void()> restart);

} // namespace hopstone
