#include "game/features/friends/client/board_connection.hpp"

namespace hopstone {

BoardAnswer BoardConnection::call(engine::HttpRequest request, const Then& then) {
    const auto fetched = executor_.promise<engine::HttpReply>();
    const auto answer = executor_.promise<BoardReply>();
    const auto finish = [this, then, answer](const BoardReply& reply) {
        ++answers_;
        if (then) {
            then(reply);
        }
        answer.set(reply);
    };
    const auto read = [this, finish](const engine::HttpReply& reply) {
        callbacks_.add(executor_.run(engine::Lane::files, [reply] { return read_board_reply(reply); }).then(finish));
    };
    callbacks_.add(fetched.task().then(read));
    fetch_(std::move(request), [fetched](engine::HttpReply reply) { fetched.set(std::move(reply)); });
    return answer.task();
}

} // namespace hopstone
