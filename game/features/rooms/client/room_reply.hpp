#pragma once

#include "engine/core/http.hpp"
#include "game/sim/rooms/guest.hpp"

#include <variant>

namespace hopstone {

struct FlownJump {
    int guest = 0;
    /// Nothing if the guest made none.
    std::optional<Jump> jump{};
    Result result = Result::missed;
    int hearts = 0;
    int points = 0;
    int out_in = 0;
};

/// What a room tells its guests, as docs/rooms.md lists it.
namespace room_news {

// clang-format off
struct Left { int guest; };
struct Host { int guest; };
struct Locked { bool is_locked; };
struct Started { std::vector<Guest> guests; int host; bool is_locked; };
struct Round { int number; Course course; };
struct Flown { int round; std::vector<FlownJump> jumps; };
/// The winner is 0 if there is none.
struct Over { int winner; };
struct Closed { bool by_server; };
/// A type from a newer server.
struct Unknown {};
// clang-format on

using Any = std::variant<Guest, Left, Host, Locked, Started, Round, Flown, Over, Closed, Unknown>;

} // namespace room_news

struct RoomEvent {
    std::int64_t number;
    room_news::Any news;
};

/// What a room's server said. Every text is fit to show, and every number is in range.
struct RoomReply {
    /// 0 if no answer came, or what came was not a room's.
    int status = 0;
    std::string error{};

    /// These two come with a seat.
    std::string code{};
    int guest = 0;

    std::vector<RoomEvent> events{};
    /// How long the open round still takes jumps, and whether it has this guest's.
    Millis time_left = 0;
    bool has_jumped = false;

    [[nodiscard]] bool is_success() const { return status == 200 || status == 201; }
};

/// Never throws: a reply that can't be read has status 0 and an error.
RoomReply read_room_reply(const engine::HttpReply& reply);

} // namespace hopstone
