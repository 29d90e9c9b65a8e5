#pragma once

#include "game/features/friends/client/board_client.hpp"
#include "game/ui/host.hpp"
#include "game/ui/panel.hpp"

namespace hopstone {

/// The ways to play with others, and the player's rivals.
std::unique_ptr<engine::Screen> friends_screen(Ui& ui, Host& host, AsyncStore& store, const Clock& clock,
                                               std::function<void()> open_board);

struct BoardActions {
    std::function<void(const BoardRow&)> offer_run;
    std::function<void()> open_account;
};

std::unique_ptr<engine::Screen> board_screen(Ui& ui, BoardClient& board, BoardActions actions);

/// For a result card: whom the run passed, and who is next.
std::unique_ptr<Panel> overtaking_panel(const Words& words, const BoardClient& board, BoardTab tab, int score);

} // namespace hopstone
