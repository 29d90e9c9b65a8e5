#include "game/features/dodge/dodge.hpp"

#include "game/features/dodge/dodge_match.hpp"
#include "game/features/dodge/dodge_replay_match.hpp"
#include "game/ui/play/play_screen.hpp"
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

void start_dodge(Ui& ui, NextRun& next_run, LiveScreens& live, const Setup& setup) {
    const std::uint64_t seed = next_run.take_seed(setup);
    live.log_start(setup, seed);
    auto match = std::make_unique<DodgeMatch>(setup, seed);
    auto scene = dodge_scene(ui.looks(), ui.sounds(), *match, match->arena());
    auto hud = std::make_unique<DodgeHud>(*match, *scene, ui.looks());
    ui.screens().reset(live.make_scored(std::move(match), {std::move(scene), std::move(hud)}));
}

void watch_dodge(Ui& ui, Host& host, const std::shared_ptr<const Replay>& replay) {
    auto match = std::make_unique<DodgeReplayMatch>(replay);
    MatchView view = replay_view(dodge_scene(ui.looks(), ui.sounds(), *match, match->arena()), *match, ui.looks());
    open_replay_viewer(ui, host, std::move(match), std::move(view));
}

} // namespace hopstone
