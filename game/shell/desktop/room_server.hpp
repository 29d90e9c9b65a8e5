#pragma once

#include "game/ui/host.hpp"

#include <memory>

namespace hopstone {

/// Starts the hopstone-board that is beside the game, for one room, and waits until it listens. Null if there is no
/// such program. Throws std::runtime_error if it does not start.
std::shared_ptr<const RoomServer> start_server_beside_game();

} // namespace hopstone
