#pragma once

#include "game/features/party/party_match.hpp"
#include "game/match/next_run.hpp"
#include "game/ui/loading_tasks.hpp"
#include "game/ui/play/live_screens.hpp"

namespace hopstone {

/// What lasts from one party to the next.
struct PartyTally {
    std::array<int, PartyRules::most_players> wins{};
    /// Empty for a player who goes by their ball's name.
    std::array<std::string, PartyRules::most_players> names{};
    /// The gamepad that each player has taken.
    std::array<std::optional<int>, PartyRules::most_players> gamepads{};

    [[nodiscard]] std::string_view name_of_player(int player, const Words& words) const;
};

/// A party: several players at one screen take a jump each, until one is left.
class Party {
public:
    Party(Ui& ui, Host& host, engine::Executor& executor, LoadingTasks& loading, NextRun& next_run, LiveScreens& live)
        : ui_(ui), host_(host), executor_(executor), loading_(loading), next_run_(next_run), live_(live) {}

    /// The screen begins from the last party's choices.
    void open_setup();
    void start(const Setup& setup);

private:
    /// Keeps each gamepad to its own player's turn, keeps the tally, and ends on the winner's card.
    std::unique_ptr<MatchFlow> flow_of(const PartyMatch& match);
    [[nodiscard]] MatchView view_of(const PartyMatch& match) const;

    Ui& ui_;
    Host& host_;
    engine::Executor& executor_;
    LoadingTasks& loading_;
    NextRun& next_run_;
    LiveScreens& live_;
    PartyRules rules_;
    PartyTally tally_;
};

} // namespace hopstone
