#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/records/records.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

void offer_replay(const Kit& kit, Navigator& navigator, const std::shared_ptr<const Replay>& replay, bool own) {
    std::vector<ChoiceScreen::Option> options{{"menu.watch", [&navigator, replay] { navigator.watch(replay); }}};

    const Mode& mode = mode_ranked_in(replay->table);
    const Ruleset* rules = ruleset_numbered(replay->rules);
    if (mode.field == Field::arena) {
        const Setup same_seed{.mode = &mode, .seed = replay->seed};
        options.push_back({"menu.same_seed", [&navigator, same_seed] { navigator.start(same_seed); }});
    } else if (rules != nullptr) {
        options.push_back({"menu.race", [&navigator, replay, own] { navigator.race(challenge_of(*replay), own); }});
    }
    if (own) {
        options.push_back({"menu.export", [&navigator, replay] { navigator.export_replay(replay); }});
    }

    const Words& words = kit.looks.words;
    open_choice(kit, replay->name.empty() ? words["viewer.title"] : replay->name, about_replay(*replay, words),
                std::move(options));
}

} // namespace hopstone
