#pragma once

#include "game/server/rooms/room.hpp"
#include "game/server/rooms/room_limits.hpp"

#include <set>

namespace hopstone {

/// The open rooms, by their codes. They are kept in memory alone. Times are in seconds.
class RoomList {
public:
    struct Entry {
        std::string code;
        Room room;
        /// The member whose own token stands for guest 1.
        std::int64_t opener;
        /// The addresses that someone has come in from.
        std::set<std::string> senders{};
    };

    /// A second try with the same token gives the same room. Throws Refusal past a limit.
    Entry& open(const Newcomer& opener, std::int64_t member, const std::string& sender, double now);
    /// Null if there is no such room. A caller must not let that be told from a wrong token.
    Entry* find(const std::string& code);
    /// For someone with no token. Throws Refusal for a wrong code, or if the sender has tried too many.
    Entry& find_for_stranger(const std::string& code, const std::string& sender, double now);

    /// Moves every game on, and forgets the rooms that have ended.
    void update(double now);
    void close_all();

    [[nodiscard]] std::size_t waiting_requests() const;
    [[nodiscard]] bool empty() const { return rooms_.empty(); }

private:
    std::map<std::string, Entry> rooms_;
    RateLimit openings_{room_limits::openings};
    RateLimit wrong_codes_{room_limits::wrong_codes};
    /// Each sender with the wrong codes that they have tried.
    std::set<std::pair<std::string, std::string>> tried_;
};

} // namespace hopstone
