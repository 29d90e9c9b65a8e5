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
        : ResultCard(ui), host_(host), match_(match), result_(match.result().value()), replay_(*match.replay()),
          scene_(scene), summary_(summary), celebration_(ui),
          extras_{.is_course_chosen = match.setup().seed.has_value()} {
        for (MatchAddon* addon : addons) {
            addon->add_to_result(match, celebration_, extras_);
        }
    }

    void update(double now) override {
        MenuScreen::update(now);
        celebration_.update(now);
        for (const Panels* panels : {&extras_.under_score, &extras_.over_buttons}) {
            for (const auto& panel : *panels) {
                panel->update();
            }
        }
    }

private:
    using Panels = std::vector<std::unique_ptr<Panel>>;

    static constexpr double width = 470;
    static constexpr double panel_margin = 40;

    static double height_of(const Panels& panels) {
        double height = 0;
        for (const auto& panel : panels) {
            height += panel->height();
        }
        return height;
    }

    static void compose_panels(Widgets& widgets, const Panels& panels, double top) {
        for (const auto& panel : panels) {
            panel->compose(widgets, {{panel_margin, top}, {width - panel_margin, top + panel->height()}});
            top += panel->height();
        }
    }

    void compose(Sheet& sheet) override {
        const Phrase verdict = scene_.hidden_verdict();
        const std::optional<int> ghost_score = match_.own_ghost_score();
        const double upper_top = 196 + (ghost_score ? 27 : 0);
        const double verdict_top = upper_top + height_of(extras_.under_score);
        const double lower_top = verdict_top + (verdict.view().empty() ? 0 : 40);
        const double foot = lower_top + height_of(extras_.over_buttons) + 12;
        celebration_.draw(sheet.page);
        Widgets widgets = begin_card(sheet, {width, foot + 128}, Place::aside);
        draw_score(widgets);
        if (ghost_score) {
            const int margin = replay_.score - *ghost_score;
            engine::write(widgets.pen(), race_verdict(margin, rival_name(std::nullopt, words()), words()),
                          {width / 2, 203},
                          {19, margin > 0 ? widgets.theme().highlight : widgets.theme().text, Weight::bold,
                           Align::centre, width - 30});
        }
        compose_panels(widgets, extras_.under_score, upper_top);
        engine::write(widgets.pen(), verdict, {width / 2, verdict_top + 14},
                      {24, widgets.theme().text, Weight::bold, Align::centre, width - 60});
        compose_panels(widgets, extras_.over_buttons, lower_top);
        compose_buttons(widgets, foot);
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

    void draw_score(const Widgets& widgets) const {
        const bool is_good_news = result_.rival_score ? result_.margin() > 0 : result_.new_best() && match_.table();
        engine::write(widgets.pen(), headline(), {width / 2, 42},
                      {24, is_good_news ? widgets.theme().highlight : widgets.theme().quiet, Weight::bold,
                       Align::centre, width - 60});
        engine::write(widgets.pen(), text_of(replay_.score), {width / 2, 108},
                      {96, widgets.theme().text, Weight::bold, Align::centre, width - 60});
        engine::write(widgets.pen(), summary_, {width / 2, 172},
                      {18, widgets.theme().quiet, Weight::regular, Align::centre, width - 50});
    }

    void compose_buttons(Widgets& widgets, double top) const {
        const bool can_challenge = std::holds_alternative<JumpLog>(replay_.log);
        const bool is_reply = match_.setup().races_a_friend();
        const Bounds buttons = Bounds::from_corner({30, top}, {width - 60, 56});
        widgets.button(
            cell_of(buttons, 0, can_challenge ? 2 : 1, 14), words()["menu.again"], [this] { go_on(); }, Tone::primary);
        if (can_challenge) {
            widgets.button(cell_of(buttons, 1, 2, 14), words()[is_reply ? "menu.reply" : "menu.challenge"],
                           [this] { copy_challenge(); });
        }
        const Bounds links = Bounds::from_corner({22, top + 70}, {width - 44, 40});
        const std::optional<Panel::Button> extra = extra_button();
        const auto cell = [&](std::size_t index) { return cell_of(links, index, extra ? 4 : 3, 2); };
        widgets.link(cell(0), words()["menu.watch"], [this] { ui_.go(route::Watch{named_replay()}); });
        widgets.link(cell(1), words()["menu.more"], [this] { offer_more(); });
        widgets.link(cell(2), words()["menu.title"], going_to<route::Title>());
        if (extra) {
            widgets.button(cell(3).grown(-2), words()[extra->label], extra->choose);
        }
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
            {"menu.scores", going_to<route::Scores>()},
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
        ui_.go(route::Title{});
    }
}

std::unique_ptr<engine::Screen> LiveScreens::make_scored(std::unique_ptr<LiveMatch> match, MatchView view,
                                                         std::optional<RunDraft> continued) {
    auto flow = std::make_unique<ScoredFlow>(ui_, host_, addons_, *match, view);
    return make(std::move(match), std::move(view), std::move(flow), std::move(continued));
}

} // namespace hopstone
