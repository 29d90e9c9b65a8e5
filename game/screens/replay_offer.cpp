#include "game/screens/replay_offer.hpp"

#include "engine/core/text.hpp"
#include "game/modes/replay_file.hpp"
#include "game/screens/choice_screen.hpp"
#include "game/screens/run_text.hpp"
#include "game/screens/screens.hpp"

namespace hopstone {

void offer_replay(Game& game, Replay replay, bool own) {
    const auto shared = std::make_shared<const Replay>(std::move(replay));
    std::vector<ChoiceScreen::Option> options{{"menu.watch", [&game, shared] { open_viewer(game, shared); }}};
    if (is_dodge(shared->mode)) {
        options.push_back({"menu.same_seed", [&game, shared] { start_dodge(game, shared->seed); }});
    } else if (shared->rules == rules_version) {
        options.push_back({"menu.race", [&game, shared] {
                               start_endless(game, {Mode::endless, shared->seed, shared});
                           }});
    }
    if (own) {
        options.push_back({"menu.export", [&game, shared] { export_replay(game, *shared); }});
    }
    const Words& words = game.words();
    open_choice(game, shared->name.empty() ? words["viewer.title"] : shared->name,
                words.say("viewer.about", words.in("mode", name_of(shared->mode)),
                          score_text(shared->mode, shared->score, words), shared->seed),
                std::move(options));
}

void open_dropped_file(Game& game, const std::string& path) {
    try_file(game, [&] {
        if (engine::lower_case(path).ends_with(replay_extension)) {
            offer_replay(game, load_replay(path), false);
        } else {
            start_course(game, path);
        }
    });
}

} // namespace hopstone
