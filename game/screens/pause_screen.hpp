#pragma once

#include "game/screens/game.hpp"

namespace hopstone {

void open_pause(Game& game, std::function<void()> restart);

} // namespace hopstone
