#include "engine/core/error.hpp"
#include "game/app/app.hpp"
#include "game/app/commands.hpp"
#include "game/modes/replay_file.hpp"
#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace hopstone {
namespace {

void open_first_screen(Game& game, const PlayOptions& options) {
    if (!options.replay.empty()) {
        open_viewer(game, std::make_shared<const Replay>(load_replay(options.replay)));
    } else if (!options.course.empty()) {
        start_course(game, options.course);
    } else if (options.mode == Mode::daily) {
        start_daily(game);
    } else if (options.mode == Mode::dodge) {
        start_dodge(game, options.seed);
    } else if (options.mode || options.seed) {
        start_endless(game, {options.mode.value_or(Mode::endless), options.seed});
    } else {
        open_title(game);
    }
    if (!options.opened.empty()) {
        open_dropped_file(game, options.opened);
    }
}

void require_language(const std::string& code, const std::string& assets) {
    const auto known = Words::languages(assets + "/languages");
    if (!code.empty() && std::find(known.begin(), known.end(), code) == known.end()) {
        throw engine::BadInput(fmt::format("--lang: '{}' is not one of {}", code, fmt::join(known, ", ")));
    }
}

} // namespace

int play_command(const PlayOptions& options) {
    if (options.mode == Mode::daily && options.seed) {
        throw engine::BadInput("--seed: the daily course takes its seed from the date");
    }
    const Folders folders{assets_folder(), options.data_folder};
    require_language(options.language, folders.assets);
    Desktop desktop(options.log);
    Game game(desktop, folders, options.language);
    // Before the window, so that a bad file is reported with or without a display.
    open_first_screen(game, options);
    App(desktop, game, {options.size, options.max_fps}).run();
    return exit_yes;
}

} // namespace hopstone
