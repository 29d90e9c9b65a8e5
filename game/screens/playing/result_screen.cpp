#include "game/screens/career/board_words.hpp"
#include "game/screens/career/career_screens.hpp"
#include "game/screens/career/daily_parts.hpp"
#include "game/screens/career/goals_panel.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/controls.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/playing/cards.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

namespace {

class ResultScreen final : public MenuScreen {
public:
    ResultScreen(const Kit& kit, const Venue& venue, const LiveMatch& match, const Scene& scene, Ending ending)
        : MenuScreen(kit), venue_(venue), match_(match), result_(match.result().value()), replay_(*match.replay()),
          scene_(scene), ending_(std::move(ending)), goals_(kit, venue.progress), daily_(daily_of(match)),
          best_on_day_(daily_ ? venue.progress.achievements().best_on(*daily_) : 0) {}

    void handle(const InputEvent& event) override {
        if (jump_pressed(event)) {
            ending_.play_again();
        } else {
            MenuScreen::handle(event);
        }
    }

    void update(double now) override {
        MenuScreen::update(now);
        goals_.update(now);
        const std::optional<BoardTab> tab = match_.table() ? board_tab_of(result_.entry.ranking()) : std::nullopt;
        const auto overtaking = tab ? venue_.board.overtaking(*tab, replay_.score) : std::nullopt;
        board_news_ = overtaking ? overtaking_lines(*overtaking, words()) : std::vector<Phrase>{};
        const Medals* medals = daily_ && match_.table() ? venue_.progress.achievements().medals_of(*daily_) : nullptr;
        if (medals != nullptr && medals->earned_by(replay_.score) > medals->earned_by(best_on_day_)) {
            best_on_day_ = replay_.score;
            goals_.celebrate();
        }
    }

private:
    static constexpr double width = 470;
    static constexpr double news_line = 27;

    static std::optional<Day> daily_of(const LiveMatch& match) {
        const bool is_daily = match.mode().seed_of_day != nullptr || &match.mode() == &past_daily_mode();
        return is_daily ? daily_on(match.replay()->seed, match.replay()->rules) : std::nullopt;
    }

    void compose(Sheet& sheet) const override {
        const Phrase verdict = scene_.hidden_verdict();
        const std::optional<int> ghost_score = match_.own_ghost_score();
        const double news_top = 196 + (ghost_score ? news_line : 0);
        const double verdict_top = news_top + news_line * static_cast<double>(board_news_.size());
        const double medals_top = verdict_top + (verdict.view().empty() ? 0 : 40);
        const double goals_top = medals_top + (daily_ ? 78 : 0);
        const double foot = goals_top + GoalsPanel::height + 12;
        goals_.draw_confetti(sheet.page);
        Widgets ui = begin_card(sheet, {width, foot + 128}, Place::aside);
        draw_score(ui);
        if (ghost_score) {
            const int margin = replay_.score - *ghost_score;
            engine::write(
                ui.pen(), race_verdict(margin, rival_name(std::nullopt, words()), words()), {width / 2, 203},
                {19, margin > 0 ? ui.theme().highlight : ui.theme().text, Weight::bold, Align::centre, width - 30});
        }
        for (double level = news_top + 7; const Phrase& line : board_news_) {
            engine::write(ui.pen(), line, {width / 2, level},
                          {19, palette::mint, Weight::bold, Align::centre, width - 30});
            level += news_line;
        }
        engine::write(ui.pen(), verdict, {width / 2, verdict_top + 14},
                      {24, ui.theme().text, Weight::bold, Align::centre, width - 60});
        if (daily_) {
            draw_medal_line(ui, {40, medals_top + 20}, width - 80, venue_.progress.achievements().medals_of(*daily_),
                            replay_.score, words());
        }
        goals_.draw(ui, {40, goals_top}, width - 80);
        compose_buttons(ui, foot);
    }

    void handle_rest(const InputEvent& event) override {
        const bool goes_on = event.presses(engine::pointer_button) || engine::confirms(event);
        if (event.presses("v") && event.control) {
            venue_.navigator.race_pasted(venue_.host.paste());
        } else if (goes_on || presses_control(event, Control::restart, kit_.settings)) {
            ending_.play_again();
        } else if (engine::goes_back(event)) {
            venue_.navigator.open_title();
        }
    }

    [[nodiscard]] Phrase text_of(int score) const { return score_text(replay_.table.unit, score, words()); }

    [[nodiscard]] Phrase occasion() const {
        if (daily_) {
            const Phrase numbered = words().say("daily.numbered", daily_number(*daily_));
            return replay_.table == tables::assisted ? side_by_side(numbered, mode_label(replay_.table.name, words()))
                                                     : numbered;
        }
        const bool is_usual = result_.entry.ranking() == Ranking{tables::endless, newest_rules.number};
        return is_usual ? Phrase{} : ranking_label(result_.entry.ranking(), words());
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
        const std::string_view first = daily_ ? "result.first_today" : "result.first";
        const Phrase best = words().say(result_.best_before == 0 ? first : "result.new_best");
        const bool is_seed_chosen = match_.setup().seed && !daily_;
        return side_by_side(side_by_side(occasion(), best), is_seed_chosen ? words()["board.known_course"] : "");
    }

    void draw_score(const Widgets& ui) const {
        const bool is_good_news = result_.rival_score ? result_.margin() > 0 : result_.new_best() && match_.table();
        engine::write(
            ui.pen(), headline(), {width / 2, 42},
            {24, is_good_news ? ui.theme().highlight : ui.theme().quiet, Weight::bold, Align::centre, width - 60});
        engine::write(ui.pen(), text_of(replay_.score), {width / 2, 108},
                      {96, ui.theme().text, Weight::bold, Align::centre, width - 60});
        const Score& score = result_.entry.score;
        const auto* dodged = std::get_if<DodgeLog>(&replay_.log);
        const Phrase detail = dodged != nullptr
                                  ? words().say("result.sparks", dodged->sparks.size())
                                  : words().say("result.jumps", score.jumps, score.perfects, score.longest_streak);
        engine::write(ui.pen(), detail, {width / 2, 172},
                      {18, ui.theme().quiet, Weight::regular, Align::centre, width - 50});
    }

    void compose_buttons(Widgets& ui, double top) const {
        Navigator& navigator = venue_.navigator;
        const bool can_challenge = std::holds_alternative<JumpLog>(replay_.log);
        const bool is_reply = match_.setup().rival && !match_.setup().rival->is_own;
        const Bounds buttons = Bounds::from_corner({30, top}, {width - 60, 56});
        ui.button(cell_of(buttons, 0, can_challenge ? 2 : 1, 14), words()["menu.again"], ending_.play_again,
                  Tone::primary);
        if (can_challenge) {
            ui.button(cell_of(buttons, 1, 2, 14), words()[is_reply ? "menu.reply" : "menu.challenge"],
                      [this] { copy_challenge(); });
        }
        const Bounds links = Bounds::from_corner({22, top + 70}, {width - 44, 40});
        const std::optional<Outfit>& reward = goals_.reward();
        const bool can_wear = reward && *reward != Outfit{kit_.settings.ball} && *reward != Outfit{kit_.settings.trail};
        const auto cell = [&](std::size_t index) { return cell_of(links, index, can_wear ? 4 : 3, 2); };
        ui.link(cell(0), words()["menu.watch"], [this] { venue_.navigator.watch(named_replay()); });
        ui.link(cell(1), words()["menu.more"], [this] { offer_more(); });
        ui.link(cell(2), words()["menu.title"], [&navigator] { navigator.open_title(); });
        if (can_wear) {
            ui.button(cell(3).grown(-2), words()["goals.wear"], [this, outfit = *reward] {
                wear(kit_, venue_.preferences, outfit);
                kit_.stack.ignore_second_click();
            });
        }
    }

    void offer_more() const {
        Navigator& navigator = venue_.navigator;
        std::vector<ChoiceScreen::Option> options{
            {"menu.scores", [&navigator] { navigator.open_scores(); }},
            {"menu.goals", [&navigator] { navigator.open_wardrobe(); }},
            {"menu.copy", [this] { copy_result(); }},
            {"menu.export", [this] { venue_.navigator.export_replay(named_replay()); }}};
        if (kit_.settings.name.empty()) {
            options.push_back({"menu.add_name", [&navigator] { navigator.open_name_entry(); }});
        }
        open_choice(kit_, words()["menu.more"], {}, std::move(options));
    }

    [[nodiscard]] std::shared_ptr<const Replay> named_replay() const {
        auto replay = std::make_shared<Replay>(replay_);
        replay->name = kit_.settings.name;
        return replay;
    }

    void copy_challenge() const {
        try {
            const std::string code = challenge_text(challenge_of(*named_replay(), kit_.settings.ball));
            copy_text(link_to_code(venue_.host, kit_.settings, code), words()["notice.challenge_copied"], venue_.host,
                      venue_.notices, words());
        } catch (const BadChallenge& fault) {
            venue_.notices.add(refusal_of(fault, words()));
        }
    }

    /// The seed comes last, which is where the title looks for it when the line is pasted.
    void copy_result() const {
        if (daily_ && match_.table()) {
            venue_.navigator.copy_daily_result(*daily_);
            return;
        }
        if (daily_) {
            venue_.navigator.copy_past_daily_result(*daily_, replay_.score, match_.assists_used().any());
            return;
        }
        const Phrase line = words().say("result.share", ranking_label(result_.entry.ranking(), words()),
                                        text_of(replay_.score), seed_text(replay_.seed, replay_.rules));
        copy_text(std::string(line.view()), words().say("notice.copied", line), venue_.host, venue_.notices, words());
    }

    Venue venue_;
    const LiveMatch& match_;
    MatchResult result_;
    const Replay& replay_;
    const Scene& scene_;
    Ending ending_;
    GoalsPanel goals_;
    std::optional<Day> daily_;
    /// Before this run, until its medal has been celebrated.
    std::int64_t best_on_day_;
    std::vector<Phrase> board_news_;
};

} // namespace

std::unique_ptr<engine::Screen> result_card(const Kit& kit, const Venue& venue, const LiveMatch& match,
                                            const Scene& scene, Ending ending) {
    return std::make_unique<ResultScreen>(kit, venue, match, scene, std::move(ending));
}

} // namespace hopstone
