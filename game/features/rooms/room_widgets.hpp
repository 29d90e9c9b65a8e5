// The parts that a room's screens are made of.

#pragma once

#include "game/features/rooms/client/room_client.hpp"
#include "game/ui/frames.hpp"

namespace hopstone {

/// Whether a page has room for what is read from across a room.
inline bool is_big_screen(Vec2 page_size) {
    return page_size.x >= 820 && page_size.y >= 440;
}

/// The QR code, and beside it the room's letters.
Widget invitation(const RoomClient& client, double side, const Words& words);

/// The first `rows` of those in the game. This guest takes the last row if they are further down.
Widget standings(std::span<const Guest> ranked, int own_id, std::size_t rows, bool is_large, const Words& words);

/// The best three on their steps.
Widget podium(std::span<const Guest> ranked, double radius, const Words& words);

/// The names of those who have won games in this room, and how many.
Phrase wins_text(std::span<const Guest> guests, const Words& words);

/// Who went out in this round. Empty if nobody did.
Phrase out_text(std::span<const Guest> guests, int round, const Words& words);

/// Why a room's server did not do what it was asked.
Phrase room_failure_text(const RoomReply& reply, const Words& words);

} // namespace hopstone
