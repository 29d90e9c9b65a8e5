#include "game/screens/result_screen.hpp"

#include "game/screens/controls.hpp"
#include "game/screens/run_text.hpp"
#include "game/screens/screens.hpp"

namespace hopstone {
namespace {

class ResultScreen final : public MenuScreen {
public:
    ResultScreen(Game& game, const Replay& replay, Pending<Standing> standing, Ending ending)
        : MenuScreen(game), replay_(replay), standing_(std::move(standing)), ending_(std::move(ending)) {}

    void handle(const InputEvent& event) override {
        jump_pressed(event) ? ending_.play_again() : MenuScreen::handle(event);
    }

    void draw(DrawList& list) override {
        const Standing* standing = standing_.get();
        const std::size_t rows = std::max<std::size_t>(standing != nullptr ? standing->table.size() : 0, 3);
        const double table_top = ending_.verdict.view().empty() ? 204 : 244;
        const double foot = table_top + 8 + row_height * static_cast<double>(rows);
        Widgets ui = begin_card(page_of(list, game_.looks), {width, foot + 148}, Place::aside);
        draw_score(ui, standing);
        engine::write(ui.pen(), ending_.verdict, {width / 2, 212},
                      {24, ui.theme().text, Weight::bold, Align::centre, width - 60});
        for (std::size_t i = 0; standing != nullptr && i < standing->table.size(); ++i) {
            RunEntry run = standing->table[i];
            run.name = run.name.empty() ? game_.settings().name : run.name;
            const Bounds row =
                Bounds::from_corner({30, table_top + row_height * static_cast<double>(i)}, {width - 60, row_height});
            draw_run_row(ui, row, i + 1, run, run.id == standing->entry.id, words());
        }
        draw_buttons(ui, foot + 10);
    }

private:
    static constexpr double width = 470;
    static constexpr double row_height = 29;

    void handle_rest(const InputEvent& event) override {
        const bool restarts =
            event.type == InputEvent::Type::press && control_of(event.name, game_.settings()) == Control::restart;
        if (event.presses(engine::pointer_button) || engine::confirms(event) || restarts) {
            ending_.play_again();
        } else if (engine::goes_back(event)) {
            open_title(game_);
        }
    }

    void draw_score(const Widgets& ui, const Standing* standing) const {
        const Mode mode = replay_.mode;
        const Phrase heading = ending_.new_best
                                   ? words().say("result.new_best")
                                   : words().say("play.best", score_text(mode, ending_.best_before, words()));
        const Colour ink = ending_.new_best ? ui.theme().highlight : ui.theme().quiet;
        engine::write(ui.pen(),
                      mode == Mode::endless
                          ? heading
                          : Phrase::format("{} · {}", words().in("mode", name_of(mode)), heading.view()),
                      {width / 2, 42}, {24, ink, Weight::bold, Align::centre, width - 60});
        engine::write(ui.pen(), score_text(mode, replay_.score, words()), {width / 2, 108},
                      {96, ui.theme().text, Weight::bold, Align::centre, width - 60});
        if (standing != nullptr) {
            const Score& score = standing->entry.score;
            const Phrase detail = is_dodge(mode)
                                      ? words().say("result.sparks", replay_.sparks.size())
                                      : words().say("result.jumps", score.jumps, score.perfects, score.longest_streak);
            engine::write(ui.pen(), detail, {width / 2, 172},
                          {18, ui.theme().quiet, Weight::regular, Align::centre, width - 50});
        }
    }

    void draw_buttons(Widgets& ui, double top) {
        const Bounds first = Bounds::from_corner({30, top}, {width - 60, 56});
        ui.button(cell_of(first, 0, 2, 14), words()["menu.again"], ending_.play_again, Tone::primary);
        ui.button(cell_of(first, 1, 2, 14), words()["menu.watch"],
                  [this] { open_viewer(game_, std::make_shared<const Replay>(named_replay())); });

        const bool nameless = game_.settings().name.empty();
        const Bounds second = Bounds::from_corner({22, top + 72}, {width - 44, 42});
        const std::size_t count = nameless ? 4 : 3;
        ui.link(cell_of(second, 0, count, 2), words()["menu.copy"], [this] { copy_result(); });
        ui.link(cell_of(second, 1, count, 2), words()["menu.export"], [this] { export_replay(game_, named_replay()); });
        if (nameless) {
            ui.link(cell_of(second, 2, count, 2), words()["menu.add_name"], [this] { open_name_entry(game_); });
        }
        ui.link(cell_of(second, count - 1, count, 2), words()["menu.title"], [this] { open_title(game_); });
    }

    [[nodiscard]] Replay named_replay() const {
        Replay replay = replay_;
        replay.name = game_.settings().name;
        return replay;
    }

    /// The seed comes last, which is where the title looks for it when the line is pasted.
    void copy_result() const {
        const Phrase line = words().say("result.share", words().in("mode", name_of(replay_.mode)),
                                        score_text(replay_.mode, replay_.score, words()), replay_.seed);
        game_.host.copy(std::string(line.view()));
        game_.notify(words().say("notice.copied", line));
    }

    /// It belongs to the game beneath.
    const Replay& replay_;
    Pending<Standing> standing_;
    Ending ending_;
};

} // namespace

void open_result(Game& game, RunLog& log, Ending ending) {
    const auto standing = log.conclude([&host = game.host](const Standing& known) {
        host.log("over", {{"score", known.entry.score.points},
                          {"mode", name_of(known.entry.mode)},
                          {"id", known.entry.id},
                          {"stored", known.stored}});
    });
    game.screens.push(std::make_unique<ResultScreen>(game, log.replay(), standing, std::move(ending)));
}

} // namespace hopstone
