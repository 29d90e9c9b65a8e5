#include "game/screens/course_result_screen.hpp"

#include "game/modes/course_run.hpp"
#include "game/screens/catalogue.hpp"
#include "game/screens/choice_screen.hpp"
#include "game/screens/screens.hpp"

namespace hopstone {
namespace {

class CourseResultScreen final : public MenuScreen {
public:
    CourseResultScreen(Game& game, CourseEnding ending, Pending<int> best)
        : MenuScreen(game), ending_(std::move(ending)), best_(std::move(best)) {
        const auto shipped = shipped_courses(game.folders);
        if (ending_.number && *ending_.number + 1 < shipped.size()) {
            next_ = shipped[*ending_.number + 1];
        }
    }

    void handle(const InputEvent& event) override { jump_pressed(event) ? go_on() : MenuScreen::handle(event); }

    void draw(DrawList& list) override {
        constexpr double width = 400;
        Widgets ui = begin_card(page_of(list, game_.looks), {width, 424}, Place::aside);
        const auto line = [&](std::string_view text, double y, double size, const Colour& ink, Weight weight) {
            engine::write(ui.pen(), text, {width / 2, y}, {size, ink, weight, Align::centre, width - 50});
        };
        line(ending_.name, 46, 26, ui.theme().highlight, Weight::bold);
        draw_rating(ui.pen(), {width / 2, 122}, 42, stars_for(ending_.strokes, ending_.par));
        line(words().say("course.strokes", ending_.strokes), 200, 36, ui.theme().text, Weight::bold);
        const Phrase best = words().say("play.best", best_.get() != nullptr ? *best_.get() : ending_.strokes);
        line(ending_.par ? Phrase::format("{} · {}", words().say("course.par", *ending_.par).view(), best.view())
                         : best,
             242, 19, ui.theme().quiet, Weight::regular);

        ui.button(
            Bounds::from_corner({30, 280}, {width - 60, 56}), words()[next_.empty() ? "menu.again" : "menu.next"],
            [this] { go_on(); }, Tone::primary);
        const Bounds row = Bounds::from_corner({22, 354}, {width - 44, 44});
        const std::size_t count = next_.empty() ? 2 : 3;
        if (!next_.empty()) {
            ui.link(cell_of(row, 0, count, 2), words()["menu.again"], ending_.play_again);
        }
        ui.link(cell_of(row, count - 2, count, 2), words()["mode.courses"], [this] { open_course_picker(game_); });
        ui.link(cell_of(row, count - 1, count, 2), words()["menu.title"], [this] { open_title(game_); });
    }

private:
    void handle_rest(const InputEvent& event) override {
        if (event.presses(engine::pointer_button) || engine::confirms(event)) {
            go_on();
        } else if (engine::goes_back(event)) {
            open_title(game_);
        }
    }

    void go_on() {
        try_file(game_, [this] { next_.empty() ? ending_.play_again() : start_course(game_, next_); });
    }

    CourseEnding ending_;
    Pending<int> best_;
    std::string next_;
};

} // namespace

void open_course_result(Game& game, CourseEnding ending) {
    const Timestamp now = current_time();
    const RunEntry entry{.mode = Mode::courses,
                         .course = ending.id,
                         .name = game.settings().name,
                         .score = {.points = stars_for(ending.strokes, ending.par), .jumps = ending.strokes},
                         .played_at = now,
                         .day = local_day(now),
                         .finished = true};
    const auto best = game.archive.ask([entry, &host = game.host](Store& store) {
        RunDraft draft{entry};
        const bool stored = store.save(draft);
        host.log("over", {{"score", entry.score.points},
                          {"mode", name_of(entry.mode)},
                          {"id", draft.entry.id},
                          {"stored", stored},
                          {"strokes", entry.score.jumps}});
        return store.best_strokes(entry.course).value_or(entry.score.jumps);
    });
    game.archive.post([](Store& store) { store.file().back_up(); });
    game.screens.push(std::make_unique<CourseResultScreen>(game, std::move(ending), best));
}

} // namespace hopstone
