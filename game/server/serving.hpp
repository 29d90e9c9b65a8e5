#pragma once

#include "game/server/board_service.hpp"

#include <optional>
#include <string>

namespace hopstone {

struct ServeOptions {
    BoardOptions board;
    std::string listen = "127.0.0.1";
    int port = 8080;
    std::optional<std::string> invite{};
    /// Where players reach the board, if that is not where it listens.
    std::string public_url{};
};

/// Prints the link to share, and serves until it is asked to stop.
void serve_board(const ServeOptions& serving);

/// Prints a line of JSON with its address and the token that opens the room, and serves until that room has ended. If
/// the port is taken, it takes another.
void serve_one_room(const ServeOptions& serving);

} // namespace hopstone
