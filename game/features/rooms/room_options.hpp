#pragma once

#include "game/features/rooms/client/room_client.hpp"
#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Opens a page with the invitation, everyone in the room and its settings. The game goes on beneath it.
/// `leave` is called once the page has closed.
void open_room_options(Ui& ui, Host& host, RoomClient& client, std::function<void()> leave);

/// Everyone in the room. The host can choose one to remove.
engine::Widget guest_grid(Ui& ui, RoomClient& client, std::size_t columns);

/// Whether this guest plays or only watches. It is empty while they are still in a game.
engine::Widget playing_toggle(RoomClient& client, const Words& words);

} // namespace hopstone
