#include "game/ui/play/result_screen.hpp"

#include "game/sim/runs/recorded_jump.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/play/hold_panel.hpp"
#include "game/ui/play/live_screens.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// The match and the scene belong to the screen beneath the card. `summary` leads it, if the match has no platforms.
class ResultScreen final : public ResultCard {
public:
    ResultScreen(Ui& ui, Host& host, const MatchAddons& addons, const LiveMatch& match, const Scene& scene,
                 const Phrase& summary)
        : ResultCard(ui, "result"), host_(host), match_(match), result_(match.result().value()),
          replay_(*match.replay()), scene_(scene), summary_(summary), celebration_(ui),
          extras_{.is_course_chosen = match.setup().seed.has_value()} {
        for (MatchAddon* addon : addons) {
            addon->add_to_result(match, celebration_, extras_);
        }
    }

private:
    void advance(double now) override {
        celebration_.update(now);
        update_panels(extras_.under_score);
        update_panels(extras_.over_buttons);
    }

    void draw_beneath(DrawList& list) const override { celebration_.draw(list); }

    Widget describe() override {
        const auto is_news = [](const auto& panel) { return panel->is_news(); };
        // A small card has no room for both, and the verdict beside it says the same as the gauge.
        const bool shows_hold = match_.judgement() != nullptr && !reaches_summit(replay_) &&
                                !(is_small() && std::ranges::any_of(extras_.over_buttons, is_news));
        Widget hold = shows_hold ? describe_hold(*match_.judgement(), words()["hold.yours"], words()) : Widget{};
        return aside_frame(ui::column(describe_score(), ui::strong(scene_.hidden_verdict()).centred(),
                                      describe_panels(extras_.under_score), std::move(hold).padded({space::tight, 0}),
                                      describe_panels(extras_.over_buttons)),
                           describe_buttons(), page_size());
    }

    [[nodiscard]] bool is_small() const { return is_page_full(page_size()) || page_size().y < 580; }
    [[nodiscard]] bool has_jumps() const { return std::holds_alternative<JumpLog>(replay_.log); }

    [[nodiscard]] Phrase reach() const {
        if (!has_jumps() || reaches_summit(replay_)) {
            return has_jumps() ? Phrase(words()["ending.summit_title"]) : summary_;
        }
        return side_by_side(words().say("scores.platform", result_.entry.platform),
                            words().in("land", name_of(scene_.land().id)));
    }

    [[nodiscard]] Widget describe_score() const {
        const bool is_good_news = result_.rival_score ? result_.margin() > 0 : result_.new_best() && match_.is_ranked();
        Widget lead = ui::heading(reach(), is_small() ? type_size::body : type_size::large);
        Widget score = ui::strong(text_of(replay_.score), is_small() ? type_size::figure : type_size::score);
        Widget standing =
            is_good_news ? ui::strong(headline()).with_ink(Ink::good) : ui::note(headline(), type_size::body);
        if (is_small() && page_size().x > page_size().y) {
            return ui::row(std::move(score).unbroken(),
                           ui::column(std::move(lead), std::move(standing), describe_own_race())
                               .spaced(0)
                               .packed(Place::centre))
                .spaced(space::inset)
                .packed(Place::centre);
        }
        return ui::column(std::move(lead).centred(), std::move(score).centred(), std::move(standing).centred(),
                          describe_own_race())
            .spaced(0);
    }

    [[nodiscard]] Widget describe_own_race() const {
        const std::optional<int> ghost_score = match_.own_ghost_score();
        if (!ghost_score) {
            return {};
        }
        const int margin = replay_.score - *ghost_score;
        return ui::strong(race_verdict(margin, rival_name(std::nullopt, words()), words()))
            .with_ink(margin > 0 ? Ink::highlight : Ink::text)
            .centred();
    }

    void handle_rest(const InputEvent& event) override {
        if (is_paste(event)) {
            ui_.go(route::Pasted{host_.paste()});
        } else if (presses_control(event, Control::restart, ui_.settings())) {
            go_on();
        } else {
            ResultCard::handle_rest(event);
        }
    }

    [[nodiscard]] Phrase text_of(int score) const { return score_text(replay_.table.unit, score, words()); }

    [[nodiscard]] Phrase occasion() const {
        const bool is_usual = result_.entry.ranking() == Ranking{tables::endless, usual_rules().number};
        return extras_.occasion.value_or(is_usual ? Phrase{} : ranking_label(result_.entry.ranking(), words()));
    }

    [[nodiscard]] Phrase headline() const {
        if (const std::optional<Rival>& rival = match_.setup().rival) {
            const Phrase name = rival_name(
                rival->is_own ? std::nullopt : std::optional<std::string_view>(rival->replay->name), words());
            return race_verdict(result_.margin(), name, words());
        }
        if (!match_.is_ranked()) {
            return side_by_side(occasion(), words()["daily.unranked"]);
        }
        if (!result_.new_best()) {
            return side_by_side(occasion(), words().say("play.best", text_of(result_.best_before)));
        }
        const Phrase best = words().say(result_.best_before == 0 ? extras_.first_score : "result.new_best");
        return side_by_side(side_by_side(occasion(), best),
                            extras_.is_course_chosen ? words()["board.known_course"] : "");
    }

    [[nodiscard]] Widget describe_buttons() const {
        const auto retry = [this] { ui_.go(route::TryJump{named_replay(), final_jump_of(replay_), true}); };
        Widget others =
            ui::row(has_jumps() && !reaches_summit(replay_) ? button("menu.retry", retry).grown(1.5) : Widget{},
                    button("menu.share", [this] { share(); }).grown());
        Widget lesser = ui::row(link("menu.watch", [this] { ui_.go(route::Watch{named_replay()}); }).grown(),
                                link("menu.more", [this] { offer_more(); }).grown(),
                                link("menu.title", going_to<route::Title>()).grown());
        Widget again = primary("menu.again", [this] { go_on(); });
        if (const auto& [key, go] = extras_.onward; go) {
            again = ui::row(std::move(again).grown(), button(key, go).grown());
        }
        Widget main = ui::column(std::move(again), std::move(others));
        return ui::column(std::move(main).spaced(is_page_full(page_size()) ? space::tight + 2 : space::gap),
                          std::move(lesser).spaced(0))
            .spaced(0);
    }

    void go_on() const override { ui_.go(route::Play{.setup = match_.setup(), .is_again = true}); }

    void offer_more() const {
        open_choice(ui_, words()["menu.more"], {},
                    {{"menu.coach", going_to<route::Coach>()},
                     {"menu.scores",
                      [this] {
                          ui_.go(route::Scores{result_.entry.table, result_.entry.rules});
                      }},
                     {"menu.goals", going_to<route::Goals>()},
                     {"menu.export", [this] { ui_.go(route::ExportReplay{named_replay()}); }}});
    }

    [[nodiscard]] std::shared_ptr<const Replay> named_replay() const {
        auto replay = std::make_shared<Replay>(replay_);
        replay->name = ui_.settings().name;
        return replay;
    }

    void share() const {
        if (extras_.share) {
            extras_.share(named_replay());
        } else {
            ui_.go(route::ShareRun{named_replay()});
        }
    }

    Host& host_;
    const LiveMatch& match_;
    MatchResult result_;
    const Replay& replay_;
    const Scene& scene_;
    Phrase summary_;
    Celebration celebration_;
    ResultExtras extras_;
};

class ScoredFlow final : public MatchFlow {
public:
    ScoredFlow(Ui& ui, Host& host, const MatchAddons& addons, const LiveMatch& match, const MatchView& view)
        : ui_(ui), host_(host), addons_(addons), match_(match), scene_(*view.scene), hud_(*view.hud) {}

    void restart() override { ui_.go(route::Play{.setup = match_.setup(), .is_again = !match_.is_unfinished_run()}); }

    std::unique_ptr<engine::Screen> result_screen() override {
        return std::make_unique<ResultScreen>(ui_, host_, addons_, match_, scene_, hud_.summary());
    }

private:
    Ui& ui_;
    Host& host_;
    const MatchAddons& addons_;
    const LiveMatch& match_;
    const Scene& scene_;
    const Hud& hud_;
};

} // namespace

void ResultCard::handle(const InputEvent& event) {
    if (jump_pressed(event)) {
        go_on();
    } else {
        MenuScreen::handle(event);
    }
}

void ResultCard::handle_rest(const InputEvent& event) {
    if (event.presses(engine::pointer_button) || engine::confirms(event)) {
        go_on();
    } else if (engine::goes_back(event)) {
        ui_.leave_match();
    }
}

std::unique_ptr<engine::Screen> LiveScreens::make_scored(std::unique_ptr<LiveMatch> match, MatchView view,
                                                         std::optional<RunDraft> continued) {
    auto flow = std::make_unique<ScoredFlow>(ui_, host_, addons_, *match, view);
    return make(std::move(match), std::move(view), std::move(flow), std::move(continued));
}

} // namespace hopstone
