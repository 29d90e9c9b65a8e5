#include "game/features/replays/replays.hpp"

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

void Replays::offer(const std::shared_ptr<const Replay>& replay, bool is_own) {
    std::vector<ChoiceScreen::Option> options{{"menu.watch", [this, replay] { ui_.go(route::Watch{replay}); }}};
    if (!is_of_endless_course(replay->table)) {
        const Setup same_seed{.mode = &mode_ranked_in(replay->table), .seed = replay->seed};
        options.push_back({"menu.same_seed", [this, same_seed] { ui_.go(route::Play{same_seed}); }});
    } else if (ruleset_numbered(replay->rules) != nullptr) {
        options.push_back({"menu.race", [this, replay, is_own] { race(challenge_of(*replay), is_own); }});
    }
    if (is_own) {
        options.push_back({"menu.export", [this, replay] { export_file(replay); }});
    }
    const Words& words = ui_.words();
    open_choice(ui_, replay->name.empty() ? words["viewer.title"] : replay->name, about_replay(*replay, words),
                std::move(options));
}

void Replays::offer_stored(std::int64_t id) {
    const auto loaded = store_.ask([id](Store& store) { return store.load(id); });
    loading_.wait_for(loaded, [this](const std::optional<RunDraft>& run) {
        if (run && run->has_finish()) {
            ui_.go(route::OfferFinish{run->finish()});
        } else if (run && !run->entry.course.empty()) {
            ui_.notify(ui_.words()["course.no_replay"]);
        } else if (run) {
            loading_.run<StoredReplay>(*run, [this](const auto& replay) { offer(replay, true); });
        }
    });
}

void Replays::watch(const std::shared_ptr<const Replay>& replay) {
    auto match = std::make_unique<JumpReplayMatch>(replay);
    MatchView view = replay_view(jump_scene(ui_.looks(), ui_.sounds(), *match, endless_framing()), *match, ui_.looks());
    open_replay_viewer(ui_, host_, std::move(match), std::move(view));
}

void Replays::race(const Challenge& challenge, bool is_own) {
    const auto begin = [this, ball = challenge.ball, is_own](const std::shared_ptr<const Replay>& replay) {
        ui_.go(route::Play{setup_to_race({replay, ball, is_own})});
    };
    try {
        loading_.run<Rerun>(challenge, begin);
    } catch (const BadChallenge& fault) {
        loading_.show_error(fault);
    }
}

void Replays::export_file(const std::shared_ptr<const Replay>& replay) {
    const auto write = [folder = folders_.replays(), replay] {
        std::filesystem::create_directories(folder);
        std::string path =
            fmt::format("{}/{}-{}-{}-{}{}", folder, replay->table.name, seed_text(replay->seed, replay->rules),
                        replay->score, replay->end_step, replay_extension);
        save_replay(*replay, path);
        return path;
    };
    loading_.wait_for(store_.executor().run(engine::Lane::files, write),
                      [this](const std::string& path) { hand_over_file(path, host_, ui_); });
}

} // namespace hopstone
