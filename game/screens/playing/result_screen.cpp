#include "game/modes/seeds.hpp"
#include "game/screens/kit/controls.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/playing/cards.hpp"
#include "game/screens/records/run_row.hpp"
#include "game/stage/wording.hpp"

namespace hopstone {
namespace {

class ResultScreen final : public MenuScreen {
public:
    ResultScreen(const Kit& kit, const Venue& venue, const LiveMatch& match, const Scene& scene, Ending ending)
        : MenuScreen(kit), venue_(venue), result_(match.result().value()), replay_(*match.replay()), scene_(scene),
          ending_(std::move(ending)) {}

    void handle(const InputEvent& event) override {
        if (jump_pressed(event)) {
            ending_.play_again();
        } else {
            MenuScreen::handle(event);
        }
    }

private:
    static constexpr double width = 470;
    static constexpr double row_height = 29;

    void compose(Sheet& sheet) const override {
        const Standing* standing = engine::answer_of(ending_.standing);
        const Phrase verdict = scene_.hidden_verdict();
        const std::size_t rows = std::max<std::size_t>(standing != nullptr ? standing->table.size() : 0, 3);
        const double table_top = verdict.view().empty() ? 204 : 244;
        const double foot = table_top + 8 + row_height * static_cast<double>(rows);
        Widgets ui = begin_card(sheet, {width, foot + 148}, Place::aside);
        draw_score(ui);
        engine::write(ui.pen(), verdict, {width / 2, 212},
                      {24, ui.theme().text, Weight::bold, Align::centre, width - 60});
        for (std::size_t i = 0; standing != nullptr && i < standing->table.size(); ++i) {
            RunEntry run = standing->table[i];
            run.name = run.name.empty() ? kit_.settings.name : run.name;
            const Bounds row =
                Bounds::from_corner({30, table_top + row_height * static_cast<double>(i)}, {width - 60, row_height});
            draw_run_row(ui, row, i + 1, run, run.id == standing->entry.id, words());
        }
        compose_buttons(ui, foot + 10);
    }

    void handle_rest(const InputEvent& event) override {
        const bool goes_on = event.presses(engine::pointer_button) || engine::confirms(event);
        if (goes_on || presses_control(event, Control::restart, kit_.settings)) {
            ending_.play_again();
        } else if (engine::goes_back(event)) {
            venue_.navigator.open_title();
        }
    }

    [[nodiscard]] Phrase text_of(int score) const { return score_text(replay_.table.unit, score, words()); }

    void draw_score(const Widgets& ui) const {
        const bool is_usual = result_.entry.ranking() == Ranking{tables::endless, newest_rules.number};
        const Phrase table = is_usual ? Phrase{} : ranking_label(result_.entry.ranking(), words());
        const Phrase best = result_.new_best() ? words().say("result.new_best")
                                               : words().say("play.best", text_of(result_.best_before));
        const Colour ink = result_.new_best() ? ui.theme().highlight : ui.theme().quiet;
        engine::write(ui.pen(), side_by_side(table, best), {width / 2, 42},
                      {24, ink, Weight::bold, Align::centre, width - 60});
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
        const Bounds first = Bounds::from_corner({30, top}, {width - 60, 56});
        ui.button(cell_of(first, 0, 2, 14), words()["menu.again"], ending_.play_again, Tone::primary);
        ui.button(cell_of(first, 1, 2, 14), words()["menu.watch"], [this] { venue_.navigator.watch(named_replay()); });

        const bool nameless = kit_.settings.name.empty();
        const Bounds second = Bounds::from_corner({22, top + 72}, {width - 44, 42});
        const std::size_t count = nameless ? 4 : 3;
        ui.link(cell_of(second, 0, count, 2), words()["menu.copy"], [this] { copy_result(); });
        ui.link(cell_of(second, 1, count, 2), words()["menu.export"],
                [this] { venue_.navigator.export_replay(named_replay()); });
        if (nameless) {
            ui.link(cell_of(second, 2, count, 2), words()["menu.add_name"],
                    [this] { venue_.navigator.open_name_entry(); });
        }
        ui.link(cell_of(second, count - 1, count, 2), words()["menu.title"], [this] { venue_.navigator.open_title(); });
    }

    [[nodiscard]] std::shared_ptr<const Replay> named_replay() const {
        auto replay = std::make_shared<Replay>(replay_);
        replay->name = kit_.settings.name;
        return replay;
    }

    /// The seed comes last, which is where the title looks for it when the line is pasted.
    void copy_result() const {
        const Phrase line = words().say("result.share", ranking_label(result_.entry.ranking(), words()),
                                        text_of(replay_.score), seed_text(replay_.seed, replay_.rules));
        venue_.host.copy(std::string(line.view()));
        venue_.notices.add(words().say("notice.copied", line));
    }

    Venue venue_;
    MatchResult result_;
    const Replay& replay_;
    const Scene& scene_;
    Ending ending_;
};

} // namespace

std::unique_ptr<engine::Screen> result_card(const Kit& kit, const Venue& venue, const LiveMatch& match,
                                            const Scene& scene, Ending ending) {
    return std::make_unique<ResultScreen>(kit, venue, match, scene, std::move(ending));
}

} // namespace hopstone
