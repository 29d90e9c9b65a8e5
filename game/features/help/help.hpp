#pragma once

#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// The rules, and a picture of each kind of piece.
void open_help(Ui& ui, Host& host);

} // namespace hopstone
