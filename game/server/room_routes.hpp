#pragma once

#include "engine/serve/service.hpp"
#include "game/server/rooms/room_list.hpp"
#include "game/server/tables/players.hpp"

namespace hopstone {

/// The routes of rooms, for a board and for a server of one room alike. They throw Refusal.
class RoomRoutes {
public:
    /// The id of the member who holds a token, if any does.
    using FindMember = std::function<std::optional<std::int64_t>(std::string_view token)>;

    /// `address` is where guests reach the server, and `stopwatch` gives monotonic seconds.
    RoomRoutes(std::string address, std::function<double()> stopwatch, FindMember find_member)
        : address_(std::move(address)), stopwatch_(std::move(stopwatch)), find_member_(std::move(find_member)) {}

    static constexpr std::string_view opening_path = "/api/v1/rooms";

    /// POST to the opening path, by someone who is known to be this member.
    engine::Response open(const engine::Request& request, const Member& member);
    /// Anything below the opening path.
    void answer(const engine::Request& request, const engine::Respond& respond);

    /// Call a few times a second.
    void tick() { rooms_.update(stopwatch_()); }
    void close_all() { rooms_.close_all(); }
    [[nodiscard]] bool has_rooms() const { return !rooms_.empty(); }

private:
    struct Caller {
        Room& room;
        int id;
    };

    engine::Response join(const std::string& code, const engine::Request& request);
    Caller caller_in(const std::string& code, const engine::Request& request);
    void listen(const Caller& caller, const engine::Request& request, const engine::Respond& respond);
    [[nodiscard]] engine::Response seated(int status, const std::string& code, int id, const std::string& token) const;

    std::string address_;
    std::function<double()> stopwatch_;
    FindMember find_member_;
    RoomList rooms_;
};

} // namespace hopstone
