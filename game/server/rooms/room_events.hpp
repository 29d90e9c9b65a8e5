// What a room tells its guests. Each gives a JSON object, which docs/rooms.md describes.

#pragma once

#include "game/sim/rooms/guest.hpp"

namespace hopstone::room_event {

struct Flown {
    Guest guest;
    std::optional<Jump> jump;
    Result result;
};

/// A guest has come, or changed.
std::string guest(const Guest& guest);
std::string left(int id);
std::string host(int id);
std::string locked(bool is_locked);
std::string started(std::span<const Guest> guests, int host, bool is_locked);
std::string round(int number, const std::string& course);
std::string flown(int round, std::span<const Flown> jumps);
/// There is no winner if every player has left.
std::string over(std::optional<int> winner);
std::string closed(std::string_view reason, std::string_view message);

} // namespace hopstone::room_event
