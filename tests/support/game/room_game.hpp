#pragma once

#include "game/sim/sharing/board_link.hpp"
#include "tests/support/board/simulated_guests.hpp"
#include "tests/support/game/session.hpp"

namespace hopstone::testing {

/// Puts a local board within a session's reach, and has the board's time pass with its frames.
inline void connect(Session& session, LocalBoard& board) {
    session.host.network = [&board](const engine::HttpRequest& request) {
        const auto reply = std::make_shared<std::promise<engine::HttpReply>>();
        board.fetch_later(request, [reply](const engine::HttpReply& given) { reply->set_value(given); });
        return reply->get_future().share();
    };
    session.watcher = [&session, &board, before = session.now]() mutable {
        board.pass((session.now - std::exchange(before, session.now)) / 1000);
    };
}

} // namespace hopstone::testing
