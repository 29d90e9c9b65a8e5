#pragma once

#include "game/features/friends/client/board_client.hpp"
#include "game/view/art/style/words.hpp"

namespace hopstone {

/// Whom a run passed, and who is next: a line each, since names can be long. And whether it is still to be sent.
std::vector<Phrase> overtaking_lines(const Overtaking& overtaking, const Words& words);

/// Why a board did not do what it was asked.
Phrase board_failure_text(const BoardReply& reply, const Words& words);

/// Why a board cannot take a run yet.
Phrase put_off_text(const BoardReply& reply, const Words& words);

/// With no scheme, and no slash at its end.
std::string_view short_address(std::string_view site);

} // namespace hopstone
