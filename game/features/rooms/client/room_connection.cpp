#include "game/features/rooms/client/room_connection.hpp"

namespace hopstone {

engine::Task<RoomReply> RoomConnection::call(engine::HttpRequest request) {
    const auto fetched = executor_.promise<engine::HttpReply>();
    const auto answer = executor_.promise<RoomReply>();
    callbacks_.add(fetched.task().then([this, answer](const engine::HttpReply& reply) {
        executor_.run(engine::Lane::solving, [answer, reply] { answer.set(read_room_reply(reply)); });
    }));
    send_(std::move(request), [fetched](engine::HttpReply reply) { fetched.set(std::move(reply)); });
    return answer.task();
}

} // namespace hopstone
