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
        write_on_sky(page, seconds(match_.arena().score()), {space::margin, space::tight}, time_style, scene_.land());
        if (const int best = match_.bests().best; best > 0 && !needs_hint()) {
            write_beside_time(page, words_.say("play.best", seconds(best)));
        }
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        if (needs_hint()) {
            write_beside_time(page, words_[Phrase::format("hint.dodge_{}", prompt.device)]);
        }
    }

    [[nodiscard]] Phrase summary() const override {
        return words_.say("result.sparks", match_.arena().entries().size());
    }

private:
    static constexpr engine::TextStyle time_style{
        .size = type_size::figure, .weight = Weight::bold, .even_digits = true};

    [[nodiscard]] bool needs_hint() const {
        return !match_.has_steered() && match_.tick() < 3 * engine::steps_per_second;
    }

    /// The arena takes all the rest, and nothing may cover a spark.
    void write_beside_time(const Page& page, std::string_view text) const {
        const double left =
            2 * space::margin + engine::text_width(page.pen, seconds(match_.arena().score()), time_style);
        const engine::TextStyle style{.size = is_narrow(page.size) ? type_size::small : type_size::large,
                                      .wrap_width = page.size.x - left - engine::target_size - space::margin};
        const double height = engine::paragraph_size(page.pen, text, style).y;
        write_on_sky(page, text, {left, std::max(space::section + space::gap - height / 2, 0.0)}, style, scene_.land());
    }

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
    ui.begin_match(live.make_scored(std::move(match), {std::move(scene), std::move(hud)}));
}

void watch_dodge(Ui& ui, Host& host, const std::shared_ptr<const Replay>& replay) {
    auto match = std::make_unique<DodgeReplayMatch>(replay);
    MatchView view = replay_view(dodge_scene(ui.looks(), ui.sounds(), *match, match->arena()), *match, ui.looks());
    open_replay_viewer(ui, host, std::move(match), std::move(view));
}

} // namespace hopstone
