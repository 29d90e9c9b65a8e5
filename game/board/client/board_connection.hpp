#pragma once

#include "engine/work/executor.hpp"
#include "game/board/client/board_reply.hpp"

#include <functional>
#include <future>
#include <list>

namespace hopstone {

using Fetch = std::function<std::shared_future<engine::HttpReply>(engine::HttpRequest)>;
using BoardAnswer = std::shared_future<BoardReply>;

/// Requests on their way. Neither the network nor the reading of a reply is waited for.
class BoardConnection {
public:
    using Then = std::function<void(const BoardReply&)>;

    BoardConnection(Fetch fetch, engine::Executor& executor) : fetch_(std::move(fetch)), executor_(executor) {}

    /// `then` is called in update(), just before the answer is ready.
    BoardAnswer call(engine::HttpRequest request, Then then = {});
    /// Returns whether any was answered.
    bool update();

private:
    struct Call {
        std::shared_future<engine::HttpReply> fetched;
        Then then;
        BoardAnswer read{};
        std::promise<BoardReply> answer{};
    };

    Fetch fetch_;
    engine::Executor& executor_;
    std::list<Call> calls_;
};

} // namespace hopstone
