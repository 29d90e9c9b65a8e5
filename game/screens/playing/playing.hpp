// The screens of this room, each with what it needs.

#pragma once

#include "game/board/client/board_client.hpp"
#include "game/match/course_match.hpp"
#include "game/match/dodge_match.hpp"
#include "game/match/endless_match.hpp"
#include "game/match/party_match.hpp"
#include "game/match/player_progress.hpp"
#include "game/screens/kit/host.hpp"
#include "game/screens/kit/kit.hpp"
#include "game/screens/kit/navigator.hpp"
#include "game/screens/kit/notices.hpp"
#include "game/screens/kit/preferences.hpp"
#include "game/sim/sharing/finish_proof.hpp"
#include "game/store/async_store.hpp"

#include <array>

namespace hopstone {

/// What a live match's screens need beyond their kit.
struct Venue {
    Navigator& navigator;
    Host& host;
    AsyncStore& store;
    Notices& notices;
    Preferences& preferences;
    PlayerProgress& progress;
    BoardClient& board;
};

/// What lasts from one party to the next.
struct PartyTally {
    PartyRules rules;
    std::array<int, PartyRules::most_players> wins{};
    /// The gamepad that each player has taken.
    std::array<std::optional<int>, PartyRules::most_players> gamepads{};
};

std::unique_ptr<engine::Screen> party_screen(const Kit& kit, const Venue& venue, std::unique_ptr<PartyMatch> match,
                                             PartyTally& tally);

/// `continued` is the stored run that the match goes on with.
std::unique_ptr<engine::Screen> endless_screen(const Kit& kit, const Venue& venue, std::unique_ptr<EndlessMatch> match,
                                               std::optional<RunDraft> continued);
std::unique_ptr<engine::Screen> dodge_screen(const Kit& kit, const Venue& venue, std::unique_ptr<DodgeMatch> match);
/// It plays the file afresh whenever that is saved.
std::unique_ptr<engine::Screen> course_screen(const Kit& kit, const Venue& venue,
                                              const std::shared_ptr<const CourseFile>& file, engine::Executor& executor,
                                              const Folders& folders);
std::unique_ptr<engine::Screen> viewer_screen(const Kit& kit, Navigator& navigator, Host& host,
                                              const std::shared_ptr<const Replay>& replay);

std::unique_ptr<engine::Screen> viewer_screen(const Kit& kit, Navigator& navigator, Host& host,
                                              const std::shared_ptr<const ProvedFinish>& finish);

/// It closes itself in place of pausing, and a moment after the goal is reached.
std::unique_ptr<engine::Screen> trial_screen(const Kit& kit, const Venue& venue, const Course& course,
                                             engine::Executor& executor,
                                             std::function<void(const Finish&, int strokes)> finished);

} // namespace hopstone
