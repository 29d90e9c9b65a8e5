#pragma once

#include "game/features/rooms/client/room_connection.hpp"
#include "game/features/rooms/client/seat.hpp"
#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

struct RoomEntrance {
    Seat seat;
    int guest = 0;
    /// Null unless this game has started the room's server, which then lasts as long as the screen.
    std::shared_ptr<const RoomServer> server{};
    /// Is called once the seat is of no more use.
    std::function<void()> forget_seat{};
};

/// A room from its lobby to its podium, and through any rematch.
std::unique_ptr<engine::Screen> room_screen(Ui& ui, Host& host, RoomConnection& connection, RoomEntrance entrance);

} // namespace hopstone
