#pragma once

#include "game/modes/replay.hpp"
#include "game/screens/game.hpp"

// The ways into each screen. Those that start a game close whatever was open; the rest open over it.

namespace hopstone {

struct EndlessSetup {
    /// Endless, Daily or Practice.
    Mode mode = Mode::endless;
    /// With none, each run is on a new seed.
    std::optional<std::uint64_t> seed{};
    /// With none, the ghost is the player's best on the seed.
    std::shared_ptr<const Replay> rival{};
};

void start_endless(Game& game, const EndlessSetup& setup);
void start_daily(Game& game);
void continue_endless(Game& game, const RunDraft& draft);
/// Throws engine::BadInput if the file is at fault.
void start_course(Game& game, const std::string& path);
void start_dodge(Game& game, std::optional<std::uint64_t> seed = {});

/// Over a new game of Endless.
void open_title(Game& game);
void open_course_picker(Game& game);
void open_scores(Game& game);
void open_settings(Game& game);
void open_help(Game& game);
void open_viewer(Game& game, std::shared_ptr<const Replay> replay);
void open_name_entry(Game& game);
void open_seed_entry(Game& game, const std::string& typed);
/// Offers what can be done with a replay or a course, or says what is wrong with it.
void open_dropped_file(Game& game, const std::string& path);

} // namespace hopstone
