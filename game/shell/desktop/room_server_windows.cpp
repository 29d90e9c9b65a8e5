#include "game/shell/desktop/room_server.hpp"

namespace hopstone {

// hopstone-board runs on Linux alone.
std::shared_ptr<const RoomServer> start_server_beside_game() {
    return nullptr;
}

} // namespace hopstone
