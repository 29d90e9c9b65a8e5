#pragma once

#include "game/server/checks/rate_limit.hpp"

#include <cstddef>

/// Times are in seconds.
namespace hopstone::room_limits {

inline constexpr std::size_t rooms = 200;
/// Well under the server's connections, so that jumps and a board's own requests still get in.
inline constexpr std::size_t waiting_requests = 1500;
inline constexpr std::size_t waiting_requests_per_guest = 4;
inline constexpr int longest_wait = 25;
/// Past this many events since a game began, nobody joins and no setting changes. It keeps a reply under 1 MiB.
inline constexpr std::size_t events = 1000;
/// How many of its guests' addresses a room remembers, to let them past the limit on wrong codes.
inline constexpr std::size_t senders = 1000;

inline constexpr double life = 12 * 3600;
inline constexpr double life_unheard = 600;
/// Longer than a request can wait, so that a host who is only listening keeps the room.
inline constexpr double host_unheard = 40;
/// How long after its clock a round still takes jumps, for their way there and back.
inline constexpr double grace = 2.5;

/// For each member.
inline constexpr Rate openings{.burst = 60, .seconds_for_each = 60};
/// For each address.
inline constexpr Rate wrong_codes{.burst = 40, .seconds_for_each = 60};

} // namespace hopstone::room_limits
