#pragma once

#include "engine/work/executor.hpp"
#include "game/features/rooms/client/room_reply.hpp"

namespace hopstone {

/// Sends requests to a room's server. No frame waits for the network, or for a reply to be read.
class RoomConnection {
public:
    using Send = std::function<void(engine::HttpRequest, engine::ReplyHandler)>;

    RoomConnection(Send send, engine::Executor& executor) : send_(std::move(send)), executor_(executor) {}

    engine::Task<RoomReply> call(engine::HttpRequest request);
    [[nodiscard]] engine::Executor& executor() const { return executor_; }

private:
    Send send_;
    engine::Executor& executor_;
    engine::CallbackSet callbacks_;
};

} // namespace hopstone
