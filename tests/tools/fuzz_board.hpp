#pragma once

#include <string_view>

namespace hopstone::testing {

/// The bytes are a request: a line with the method and the target, a line with a header, and the body.
void try_board_request(std::string_view text);
/// They are all that a game reads of a board: a reply, a link and its own file.
void try_board_answer(std::string_view text);
/// The bytes are lines, each of them a request to one room: who sends it, the method, the route and the body.
void try_room_requests(std::string_view text);
/// They are a reply from a room, whose events are applied and whose jumps are flown.
void try_room_answer(std::string_view text);

} // namespace hopstone::testing
