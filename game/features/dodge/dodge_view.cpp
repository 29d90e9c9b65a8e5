#include "game/features/dodge/dodge_view.hpp"

#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

class DodgeHud final : public Hud {
public:
    DodgeHud(const DodgeMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), scene_(scene), words_(looks.words) {}

    void draw(const Page& page) const override {
        write_on_sky(page, seconds(match_.arena().score()), {44, 48},
                     {.size = 48, .weight = Weight::bold, .even_digits = true}, scene_.land());
        if (const int best = match_.bests().best; best > 0) {
            write_on_sky(page, words_.say("play.best", seconds(best)), {page.size.x - 90, 48},
                         {.size = 23, .align = Align::right, .max_width = page.size.x - 300}, scene_.land());
        }
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        if (!match_.has_steered() && match_.tick() < 3 * engine::steps_per_second) {
            // Above the arena if there is room between the time and the best.
            draw_plate(page, words_[prompt.gamepad ? "hint.dodge_pad" : "hint.dodge"], page.size.x > 1100 ? 27 : 104,
                       21);
        }
    }

    [[nodiscard]] Phrase summary() const override {
        return words_.say("result.sparks", match_.arena().entries().size());
    }

private:
    [[nodiscard]] Phrase seconds(int score) const { return score_text(Unit::tenths_of_a_second, score, words_); }

    const DodgeMatch& match_;
    const Scene& scene_;
    const Words& words_;
};

} // namespace

MatchView view_of(const DodgeMatch& match, const Looks& looks, Sounds& sounds) {
    auto scene = dodge_scene(looks, sounds, match, match.arena());
    auto hud = std::make_unique<DodgeHud>(match, *scene, looks);
    return {std::move(scene), std::move(hud)};
}

MatchView view_of(const DodgeReplayMatch& match, const Looks& looks, Sounds& sounds) {
    return replay_view(dodge_scene(looks, sounds, match, match.arena()), match, looks);
}

} // namespace hopstone
