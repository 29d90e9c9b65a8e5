#include "game/view/scene/hud.hpp"

#include "game/view/scene/wording.hpp"

#include <tuple>

namespace hopstone {
namespace {

class ReplayHud final : public Hud {
public:
    ReplayHud(const ReplayMatch& match, const Scene& scene, const Looks& looks, const std::optional<Phrase>& caption)
        : match_(match), scene_(scene), words_(looks.words), caption_(caption) {}

    void draw(const Page& page) const override {
        const Replay& replay = match_.replay();
        const double foot = draw_tally(page, scene_.land(), score_text(replay.table.unit, match_.score(), words_),
                                       replay.name.empty() ? words_["viewer.title"] : replay.name,
                                       caption_ ? *caption_ : about_replay(replay, words_));
        std::ignore = scene_.draw_inventory(page, foot);
    }

private:
    const ReplayMatch& match_;
    const Scene& scene_;
    const Words& words_;
    std::optional<Phrase> caption_;
};

} // namespace

void Hud::draw_jump_advice(const Page& page, const JumpMatch& match, const Words& words, Phrase hint) const {
    if (const auto notches = match.notches()) {
        hint = words.say("play.charge", *notches);
    } else if (const auto miss = match.render_state().miss) {
        hint = miss_text(*miss, words);
    }
    if (match.ready()) {
        draw_hint(page, hint);
    }
}

MatchView replay_view(std::unique_ptr<Scene> scene, const ReplayMatch& match, const Looks& looks,
                      const std::optional<Phrase>& caption) {
    auto hud = std::make_unique<ReplayHud>(match, *scene, looks, caption);
    return {std::move(scene), std::move(hud)};
}

} // namespace hopstone
