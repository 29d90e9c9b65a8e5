#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/playing/cards.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

class CourseResultScreen final : public MenuScreen {
public:
    CourseResultScreen(const Kit& kit, const Venue& venue, const CourseMatch& match, Ending ending)
        : MenuScreen(kit), venue_(venue), navigator_(venue.navigator), match_(match), file_(match.file()),
          strokes_(match.strokes()), ending_(std::move(ending)) {}

    void handle(const InputEvent& event) override {
        if (jump_pressed(event)) {
            go_on();
        } else {
            MenuScreen::handle(event);
        }
    }

private:
    void compose(Sheet& sheet) const override {
        constexpr double width = 400;
        Widgets ui = begin_card(sheet, {width, 470}, Place::aside);
        const auto line = [&](std::string_view text, double y, double size, const Colour& ink, Weight weight) {
            engine::write(ui.pen(), text, {width / 2, y}, {size, ink, weight, Align::centre, width - 50});
        };
        line(headline(), 46, 26, ui.theme().highlight, Weight::bold);
        draw_rating(ui.pen(), {width / 2, 122}, 42, stars_for(strokes_, file_.course.par));
        line(words().say("course.strokes", strokes_), 200, 36, ui.theme().text, Weight::bold);
        const StoredResult* standing = engine::answer_of(ending_.standing);
        const int fewest = standing != nullptr ? standing->best_strokes.value_or(strokes_) : strokes_;
        const Phrase par = file_.course.par ? words().say("course.par", *file_.course.par) : Phrase{};
        line(side_by_side(par, words().say("play.best", fewest)), 242, 19, ui.theme().quiet, Weight::regular);

        ui.button(
            Bounds::from_corner({30, 280}, {width - 60, 56}), words()[file_.next.empty() ? "menu.again" : "menu.next"],
            [this] { go_on(); }, Tone::primary);
        const Bounds row = Bounds::from_corner({22, 354}, {width - 44, 44});
        const std::size_t count = file_.next.empty() ? 2 : 3;
        if (!file_.next.empty()) {
            ui.link(cell_of(row, 0, count, 2), words()["menu.again"], ending_.play_again);
        }
        ui.link(cell_of(row, count - 2, count, 2), words()["menu.watch"], [this] { watch(); });
        ui.link(cell_of(row, count - 1, count, 2), words()["menu.challenge"],
                [this] { venue_.navigator.share_finish(match_.finish()); });
        const Bounds last_row = row.moved({0, 46});
        ui.link(cell_of(last_row, 0, 2, 2), words()["mode.courses"], [this] { navigator_.open_course_picker(); });
        ui.link(cell_of(last_row, 1, 2, 2), words()["menu.title"], [this] { navigator_.open_title(); });
    }

    [[nodiscard]] Phrase headline() const {
        const CourseGhost* ghost = match_.ghost();
        if (ghost == nullptr) {
            return {course_name(words(), file_.id, file_.course)};
        }
        const ProvedFinish& raced = ghost->finish();
        const auto name = ghost->is_own() ? std::nullopt : std::optional<std::string_view>(raced.finish.name);
        return race_verdict(raced.strokes - strokes_, rival_name(name, words()), words());
    }

    void watch() const {
        Finish finish = match_.finish();
        finish.name = kit_.settings.name;
        finish.ball = kit_.settings.ball;
        navigator_.watch_finish(finish);
    }

    void handle_rest(const InputEvent& event) override {
        if (event.presses(engine::pointer_button) || engine::confirms(event)) {
            go_on();
        } else if (engine::goes_back(event)) {
            navigator_.open_title();
        }
    }

    void go_on() const {
        if (file_.next.empty()) {
            ending_.play_again();
        } else {
            navigator_.start_course(file_.next);
        }
    }

    Venue venue_;
    Navigator& navigator_;
    const CourseMatch& match_;
    const CourseFile& file_;
    int strokes_;
    Ending ending_;
};

} // namespace

std::unique_ptr<engine::Screen> course_result_card(const Kit& kit, const Venue& venue, const CourseMatch& match,
                                                   Ending ending) {
    return std::make_unique<CourseResultScreen>(kit, venue, match, std::move(ending));
}

} // namespace hopstone
