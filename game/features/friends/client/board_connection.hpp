#pragma once

#include "engine/work/executor.hpp"
#include "game/features/friends/client/board_reply.hpp"

namespace hopstone {

using Fetch = std::function<void(engine::HttpRequest, engine::ReplyHandler)>;
using BoardAnswer = engine::Task<BoardReply>;

/// The requests that are on their way to a board. No frame waits for the network, or for a reply to be read.
class BoardConnection {
public:
    using Then = std::function<void(const BoardReply&)>;

    BoardConnection(Fetch fetch, engine::Executor& executor) : fetch_(std::move(fetch)), executor_(executor) {}

    /// `then` is called first, whether or not the answer is waited for.
    BoardAnswer call(engine::HttpRequest request, const Then& then = {});
    /// How many requests have been answered.
    [[nodiscard]] int answers() const { return answers_; }

private:
    Fetch fetch_;
    engine::Executor& executor_;
    engine::CallbackSet callbacks_;
    int answers_ = 0;
};

} // namespace hopstone
