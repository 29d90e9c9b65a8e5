#include "game/ui/play/result_screen.hpp"

#include "game/sim/rulesets/seeds.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/play/live_screens.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// The match and the scene belong to the screen beneath the card. `summary` goes under the score.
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
        const bool is_good_news = result_.rival_score ? result_.margin() > 0 : result_.new_best() && match_.table();
        const bool is_small = is_page_full(page_size());
        Widget score =
            ui::column(ui::heading(headline(), is_small ? type_size::body : type_size::large)
                           .with_ink(is_good_news ? Ink::highlight : Ink::quiet)
                           .centred(),
                       ui::strong(text_of(replay_.score), is_small ? type_size::figure : type_size::score).centred(),
                       ui::note(summary_).centred(), describe_own_race());
        return aside_frame(ui::column(std::move(score).spaced(0), ui::strong(scene_.hidden_verdict()).centred(),
                                      describe_panels(extras_.under_score), describe_panels(extras_.over_buttons)),
                           describe_buttons(), page_size());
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
        if (!match_.table()) {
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
        Widget main = ui::equal_row(primary("menu.again", [this] { go_on(); }), Widget{});
        if (std::holds_alternative<JumpLog>(replay_.log)) {
            const std::string_view key = match_.setup().races_a_friend() ? "menu.reply" : "menu.challenge";
            main.add(button(key, [this] { copy_challenge(); }).with_id("share"));
        }
        Widget lesser = ui::row(link("menu.watch", [this] { ui_.go(route::Watch{named_replay()}); }).grown(),
                                link("menu.more", [this] { offer_more(); }).grown(),
                                link("menu.title", going_to<route::Title>()).grown());
        if (const std::optional<Panel::Button> extra = extra_button()) {
            lesser.add(button(extra->label, extra->choose).grown());
        }
        return ui::column(std::move(main), std::move(lesser).spaced(0)).spaced(space::tight);
    }

    [[nodiscard]] std::optional<Panel::Button> extra_button() const {
        for (const auto& panel : extras_.over_buttons) {
            if (auto button = panel->button()) {
                return button;
            }
        }
        return std::nullopt;
    }

    void go_on() const override { ui_.go(route::Play{.setup = match_.setup(), .is_again = true}); }

    void offer_more() const {
        std::vector<ChoiceScreen::Option> options{
            {"menu.scores", [this] { ui_.go(route::Scores{result_.entry.table}); }},
            {"menu.goals", going_to<route::Goals>()},
            {"menu.copy", [this] { copy_result(); }},
            {"menu.export", [this] { ui_.go(route::ExportReplay{named_replay()}); }}};
        if (ui_.settings().name.empty()) {
            options.push_back({"menu.add_name", going_to<route::NameEntry>()});
        }
        open_choice(ui_, words()["menu.more"], {}, std::move(options));
    }

    [[nodiscard]] std::shared_ptr<const Replay> named_replay() const {
        auto replay = std::make_shared<Replay>(replay_);
        replay->name = ui_.settings().name;
        return replay;
    }

    void copy_challenge() const {
        const auto code = [this] { return challenge_text(challenge_of(*named_replay(), ui_.settings().ball)); };
        copy_code(code, words()["notice.challenge_copied"], host_, ui_);
    }

    /// The seed comes last, which is where the title looks for it when the line is pasted.
    void copy_result() const {
        if (extras_.copy_result) {
            extras_.copy_result();
            return;
        }
        const Phrase line = words().say("result.share", ranking_label(result_.entry.ranking(), words()),
                                        text_of(replay_.score), seed_text(replay_.seed, replay_.rules));
        copy_text(std::string(line.view()), words().say("notice.copied", line), host_, ui_);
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
