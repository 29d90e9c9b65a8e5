#pragma once

#include "game/features/friends/client/board_client.hpp"
#include "game/view/art/style/words.hpp"

namespace hopstone {

/// Why a board did not do what it was asked.
Phrase board_failure_text(const BoardReply& reply, const Words& words);

/// Why a board cannot take a run yet.
Phrase put_off_text(const BoardReply& reply, const Words& words);

/// A board's address with no scheme, and no slash at its end.
std::string_view short_address(std::string_view site);

} // namespace hopstone
