#pragma once

#include "game/features/party/party_match.hpp"
#include "game/ui/host.hpp"
#include "game/ui/play/match_flow.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// What lasts from one party to the next.
struct PartyTally {
    std::array<int, PartyRules::most_players> wins{};
    /// The gamepad that each player has taken.
    std::array<std::optional<int>, PartyRules::most_players> gamepads{};
};

/// Keeps each gamepad to its own player's turn, keeps the tally, and ends on the winner's card.
std::unique_ptr<MatchFlow> party_flow(Ui& ui, Host& host, const PartyMatch& match, PartyTally& tally);

MatchView view_of(const PartyMatch& match, const Looks& looks, Sounds& sounds);

} // namespace hopstone
