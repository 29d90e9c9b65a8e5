#include "game/features/replays/replays.hpp"

#include "game/features/replays/jump_panel.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "game/store/rows/stored_replay.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/play/play_screen.hpp"
#include "game/view/scene/wording.hpp"

#include <filesystem>

namespace hopstone {

void offer_replay(Ui& ui, const std::shared_ptr<const Replay>& replay, bool is_own) {
    std::vector<ChoiceScreen::Option> options{{"menu.watch", [&ui, replay] { ui.go(route::Watch{replay}); }}};
    if (!is_of_endless_course(replay->table)) {
        const Setup same_seed{.mode = &mode_ranked_in(replay->table), .seed = replay->seed};
        options.push_back({"menu.same_seed", [&ui, same_seed] { ui.go(route::Play{same_seed}); }});
    } else if (ruleset_numbered(replay->rules) != nullptr) {
        options.push_back({"menu.race", [&ui, replay, is_own] { ui.go(route::Race{challenge_of(*replay), is_own}); }});
    }
    if (is_own) {
        options.push_back({"menu.export", [&ui, replay] { ui.go(route::ExportReplay{replay}); }});
    }
    const Words& words = ui.words();
    open_choice(ui, replay->name.empty() ? words["viewer.title"] : replay->name, about_replay(*replay, words),
                std::move(options));
}

void offer_stored_run(Ui& ui, AsyncStore& store, LoadingTasks& loading, std::int64_t id) {
    const auto loaded = store.ask([id](Store& opened) { return opened.load(id); });
    loading.wait_for(loaded, [&ui, &loading](const std::optional<RunDraft>& run) {
        if (run && run->has_finish()) {
            ui.go(route::OfferFinish{run->finish()});
        } else if (run && !run->entry.course.empty()) {
            ui.notify(ui.words()["course.no_replay"]);
        } else if (run) {
            loading.run<StoredReplay>(*run, [&ui](const auto& replay) { offer_replay(ui, replay, true); });
        }
    });
}

void watch_replay(Ui& ui, Host& host, engine::Executor& executor, const std::shared_ptr<const Replay>& replay) {
    auto match = std::make_unique<JumpReplayMatch>(replay);
    MatchView view = replay_view(jump_scene(ui.looks(), ui.sounds(), *match, endless_framing()), *match, ui.looks());
    const bool can_judge = ruleset_numbered(replay->rules) != nullptr && !replay->jumping().jumps.empty();
    auto panel = can_judge ? jump_panel(ui, executor, *match, replay) : nullptr;
    open_replay_viewer(ui, host, std::move(match), std::move(view), std::move(panel));
}

void race_challenge(Ui& ui, LoadingTasks& loading, const Challenge& challenge, bool is_own) {
    const auto begin = [&ui, ball = challenge.ball, is_own](const std::shared_ptr<const Replay>& replay) {
        ui.go(route::Play{setup_to_race({replay, ball, is_own})});
    };
    try {
        loading.run<Rerun>(challenge, begin);
    } catch (const BadChallenge& fault) {
        loading.show_error(fault);
    }
}

void export_replay(Ui& ui, Host& host, engine::Executor& executor, const Folders& folders, LoadingTasks& loading,
                   const std::shared_ptr<const Replay>& replay) {
    const auto write = [folder = folders.replays(), replay] {
        std::filesystem::create_directories(folder);
        std::string path =
            fmt::format("{}/{}-{}-{}-{}{}", folder, replay->table.name, seed_text(replay->seed, replay->rules),
                        replay->score, replay->end_step, replay_extension);
        save_replay(*replay, path);
        return path;
    };
    loading.wait_for(executor.run(engine::Lane::files, write),
                     [&ui, &host](const std::string& path) { hand_over_file(path, host, ui); });
}

} // namespace hopstone
