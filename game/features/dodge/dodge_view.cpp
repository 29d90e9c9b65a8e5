#include "game/features/dodge/dodge_view.hpp"

#include "game/features/dodge/arena_view.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

class DodgeScene final : public Scene {
public:
    DodgeScene(const Looks& looks, Sounds& sounds, const Match& match, const Arena& arena)
        : sounds_(sounds), match_(match), arena_(arena), view_(looks) {}

    void note(const MatchUpdate& update) override {
        if (update.stepped) {
            view_.note(arena_);
        }
        if (update.has(Cue::warned)) {
            sounds_.warning();
        }
        if (update.has(Cue::hit)) {
            sounds_.zap();
        }
        if (update.has(Cue::celebrated)) {
            view_.celebrate();
        }
    }

    void advance(Seconds elapsed, Vec2 pixels) override { view_.advance(elapsed, pixels); }
    void draw(DrawList& list) const override { view_.draw(list, arena_, match_.blend()); }

    [[nodiscard]] const Land& land() const override { return view_.land(); }
    [[nodiscard]] const engine::Camera& camera() const override { return view_.camera(); }

    // A layer joins every five seconds.
    [[nodiscard]] Ambience ambience() const override {
        return {land().id, arena_.over() ? std::nullopt : std::optional(arena_.score() / 50)};
    }

private:
    Sounds& sounds_;
    const Match& match_;
    const Arena& arena_;
    ArenaView view_;
};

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
    auto scene = std::make_unique<DodgeScene>(looks, sounds, match, match.arena());
    auto hud = std::make_unique<DodgeHud>(match, *scene, looks);
    return {std::move(scene), std::move(hud)};
}

MatchView view_of(const DodgeReplayMatch& match, const Looks& looks, Sounds& sounds) {
    return replay_view(std::make_unique<DodgeScene>(looks, sounds, match, match.arena()), match, looks);
}

} // namespace hopstone
