#pragma once

#include <string_view>

namespace hopstone::testing {

/// The bytes are a request: a line with the method and the target, a line with a header, and the body.
void try_board_request(std::string_view text);
/// They are all that a game reads of a board: a reply, a link and its own file.
void try_board_answer(std::string_view text);

} // namespace hopstone::testing
