#pragma once

#include "game/board/client/board_client.hpp"
#include "game/match/player_progress.hpp"
#include "game/screens/kit/host.hpp"
#include "game/screens/kit/kit.hpp"
#include "game/screens/kit/navigator.hpp"
#include "game/screens/kit/notices.hpp"
#include "game/screens/kit/preferences.hpp"

#include <memory>

namespace hopstone {

// The screens of this room, each with what it needs.

/// Today's medals, and a calendar of the days before.
std::unique_ptr<engine::Screen> daily_screen(const Kit& kit, Navigator& navigator, PlayerProgress& progress);

/// The open goals, and every ball and trail, earned or not.
std::unique_ptr<engine::Screen> wardrobe_screen(const Kit& kit, Preferences& preferences, PlayerProgress& progress);

void wear(const Kit& kit, Preferences& preferences, const Outfit& outfit);

std::unique_ptr<engine::Screen> friends_screen(const Kit& kit, Navigator& navigator, Host& host, AsyncStore& store);

struct BoardActions {
    std::function<void(const BoardRow&)> offer_run;
    std::function<void()> open_account;
};

std::unique_ptr<engine::Screen> board_screen(const Kit& kit, BoardClient& board, BoardActions actions);

/// `rules` outlives it, so that the next party begins from the same choices.
std::unique_ptr<engine::Screen> party_setup(const Kit& kit, Navigator& navigator, PartyRules& rules);

} // namespace hopstone
