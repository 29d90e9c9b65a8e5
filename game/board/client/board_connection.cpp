#include "game/board/client/board_connection.hpp"

namespace hopstone {

BoardAnswer BoardConnection::call(engine::HttpRequest request, Then then) {
    calls_.push_back({fetch_(std::move(request)), std::move(then)});
    return calls_.back().answer.get_future().share();
}

bool BoardConnection::update() {
    const auto finish = [this](Call& call) {
        if (!call.read.valid() && engine::is_ready(call.fetched)) {
            call.read = executor_.run(engine::Lane::files,
                                      [fetched = call.fetched] { return read_board_reply(fetched.get()); });
        }
        const BoardReply* reply = engine::answer_of(call.read);
        if (reply != nullptr && call.then) {
            call.then(*reply);
        }
        if (reply != nullptr) {
            call.answer.set_value(*reply);
        }
        return reply != nullptr;
    };
    bool any = false;
    // A `then` may add a call.
    for (auto call = calls_.begin(); call != calls_.end();) {
        const bool is_answered = finish(*call);
        call = is_answered ? calls_.erase(call) : std::next(call);
        any = any || is_answered;
    }
    return any;
}

} // namespace hopstone
