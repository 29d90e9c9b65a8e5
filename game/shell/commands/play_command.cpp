#include "engine/core/error.hpp"
#include "engine/os/os.hpp"
#include "engine/platform/system.hpp"
#include "game/features/editor/model/course_saver.hpp"
#include "game/shell/commands/arguments.hpp"
#include "game/shell/commands/commands.hpp"
#include "game/shell/desktop/app.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/runs/verification.hpp"
#include "game/sim/sharing/finish_proof.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "game/view/art/style/language_file.hpp"
#include "game/view/art/style/locale.hpp"

#include <fmt/ranges.h>

namespace hopstone {
namespace {

Setup setup_from(const PlayOptions& options) {
    Setup setup{.seed = options.seed};
    setup.mode = options.mode != nullptr ? options.mode : setup.mode;
    if (options.grade || (setup.mode->field == Field::endless_course && (options.seed || options.rules))) {
        const Ruleset& rules = rules_asked_for(options.mode, options.seed.value_or(0), options.rules, options.grade);
        setup.rules = rules;
        setup.seed = options.seed ? std::optional(seed_under(rules, *options.seed)) : std::nullopt;
    }
    setup.party.players = options.players.value_or(setup.party.players);
    if (options.players && !setup.mode->takes_turns) {
        throw engine::BadInput("--players: it goes with --mode party");
    }
    if (setup.mode->forgiving && setup.is_on_daily_of(system_clock().today())) {
        throw engine::BadInput("--seed: that is today's Daily, which cannot be practised");
    }
    return setup;
}

Rival verified_rival(const SharedRun& shared, const std::string& source) {
    const auto replay = std::make_shared<const Replay>(replay_of(shared));
    if (const auto* challenge = std::get_if<Challenge>(&shared)) {
        return {replay, challenge->ball};
    }
    const std::string failure_reason = is_of_endless_course(replay->table) ? verify(*replay).failure_reason
                                                                           : "a game of Dodge has no course to race on";
    if (!failure_reason.empty() || replay->jumping().jumps.size() > most_challenge_jumps) {
        throw engine::BadInput(fmt::format("{}: it cannot be raced: {}", source,
                                           failure_reason.empty() ? "it has more than 20,000 jumps" : failure_reason));
    }
    return {replay};
}

// A course's finish is proved here too, so that an untrue one is refused on the terminal.
void open_shared_run(Game& game, const std::string& source, bool to_race) {
    const SharedRun shared = load_shared_run(source);
    const auto* finish = std::get_if<Finish>(&shared);
    if (finish != nullptr && to_race) {
        game.go(route::Pasted{finish_text(prove(*finish)->finish)});
    } else if (finish != nullptr) {
        game.go(route::WatchFinish{prove(*finish)->finish});
    } else if (to_race) {
        game.go(route::Play{setup_to_race(verified_rival(shared, source))});
    } else {
        game.go(route::Watch{std::make_shared<const Replay>(replay_of(shared))});
    }
}

void open_first_screen(Game& game, const PlayOptions& options) {
    if (!options.replay.empty() || !options.race.empty()) {
        open_shared_run(game, options.replay.empty() ? options.race : options.replay, options.replay.empty());
    } else if (options.edited) {
        // Read here first, so that a bad file is refused on the terminal.
        read_course_source(game.folders(), *options.edited);
        game.go(route::Edit{*options.edited});
    } else if (!options.course.empty()) {
        game.go(route::PlayCourse{std::make_shared<const CourseFile>(open_course(game.folders(), options.course))});
    } else if (options.mode != nullptr || options.seed || options.rules || options.grade) {
        game.go(route::Play{setup_from(options)});
    } else {
        game.go(route::Title{});
    }
}

void require_language(const std::string& code, const std::string& assets) {
    const auto known = languages_in(assets + "/languages");
    if (!code.empty() && !code_among(known, code)) {
        throw engine::BadInput(fmt::format("--lang: '{}' is not one of {}", code, fmt::join(known, ", ")));
    }
}

} // namespace

int play_command(const PlayOptions& options) {
    const bool dated = options.mode != nullptr && options.mode->is_dated;
    if (dated && options.seed) {
        throw engine::BadInput("--seed: the daily course takes its seed from the date");
    }
    if (dated && options.rules && options.rules != daily_rules(system_clock().today()).number) {
        throw engine::BadInput("--rules: the daily course is played under the newest rules");
    }
    // Whoever was reading the terminal or the log may go away, and the game is no less playable.
    engine::survive_broken_pipes();
    const Folders folders{assets_folder(), data_folder(options.data_folder)};
    require_language(options.language, folders.assets);
    Desktop desktop(options.log);
    Game game(desktop, system_clock(), folders, engine::Executor::Threading::threads, options.language);
    // Before the window, so that a bad file is reported with or without a display.
    open_first_screen(game, options);
    App app(desktop, game, {options.size, options.max_fps});
    if (!options.opened.empty()) {
        game.handle({.type = InputEvent::Type::drop, .name = options.opened});
    }
    while (!desktop.quitting()) {
        const Millis pause = app.frame();
        if (pause > 1) {
            engine::wait_for_input(pause);
        } else if (pause > 0) {
            engine::sleep_for(pause);
        }
    }
    app.finish();
    return exit_yes;
}

} // namespace hopstone
