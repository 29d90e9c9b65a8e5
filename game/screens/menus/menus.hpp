// The screens of this room, each with what it needs.

#pragma once

#include "game/match/player_progress.hpp"
#include "game/screens/kit/kit.hpp"
#include "game/screens/kit/navigator.hpp"
#include "game/screens/kit/preferences.hpp"
#include "game/store/async_store.hpp"

namespace hopstone {

/// It lies over a game that has not begun, so the first hold already plays.
std::unique_ptr<engine::Screen> title_screen(const Kit& kit, Navigator& navigator, Host& host, AsyncStore& store,
                                             PlayerProgress& progress);

/// All that the title has no button for.
std::unique_ptr<engine::Screen> more_screen(const Kit& kit, Navigator& navigator, Host& host, const Folders& folders);

std::unique_ptr<engine::Screen> course_picker(const Kit& kit, Navigator& navigator, Host& host, AsyncStore& store,
                                              engine::Executor& executor, const Folders& folders);
std::unique_ptr<engine::Screen> settings_screen(const Kit& kit, Navigator& navigator, Host& host,
                                                Preferences& preferences);
std::unique_ptr<engine::Screen> help_screen(const Kit& kit);
std::unique_ptr<engine::Screen> name_entry(const Kit& kit, Host& host, Preferences& preferences, AsyncStore& store);
/// For a name on a board. `section` is of the language files. It stays open until `accept` closes it.
std::unique_ptr<engine::Screen> board_name_entry(const Kit& kit, Host& host, std::string_view section,
                                                 const Phrase& note, const std::string& name,
                                                 std::function<void(const std::string&)> accept);
std::unique_ptr<engine::Screen> site_entry(const Kit& kit, Host& host, Preferences& preferences);
std::unique_ptr<engine::Screen> seed_entry(const Kit& kit, Host& host, Navigator& navigator, const std::string& typed);

/// `progress` gives a part from 0 to 1, or nothing if it can't be known.
std::unique_ptr<engine::Screen> loading_screen(const Kit& kit, std::function<std::optional<double>()> progress,
                                               std::function<void()> cancel);

} // namespace hopstone
