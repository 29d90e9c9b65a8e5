#pragma once

#include "game/features/rooms/client/room_reply.hpp"

namespace hopstone {

/// A room as its events so far have it.
struct RoomState {
    enum class Stage : std::uint8_t { lobby, starting, jumping, flown, over };
    enum class Ending : std::uint8_t { ended, server_stopped, removed };

    /// An event that has been applied already is ignored.
    void apply(const RoomEvent& event);
    /// Null if they are not in the room.
    [[nodiscard]] const Guest* guest_numbered(int id) const;

    std::int64_t latest_event = 0;
    std::vector<Guest> guests;
    int host = 0;
    bool is_locked = false;
    /// Nothing while the room is open to this guest.
    std::optional<Ending> ending;

    Stage stage = Stage::lobby;
    int round = 0;
    Course course;
    /// The number of the event that began the game or opened the round, which no other has had.
    std::int64_t round_event = 0;
    /// Empty until the round is flown.
    std::vector<FlownJump> jumps;
    /// As they were before the round was flown, so that the standings need not give the flights away.
    std::vector<Guest> guests_before;
    int winner = 0;
};

} // namespace hopstone
