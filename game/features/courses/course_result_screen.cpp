#include "game/features/courses/course_queries.hpp"
#include "game/features/courses/course_screens.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/ui/play/result_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

class CourseResultScreen final : public ResultCard {
public:
    CourseResultScreen(Ui& ui, AsyncStore& store, const CourseMatch& match)
        : ResultCard(ui), match_(match), file_(*match.file()), strokes_(match.strokes()), fewest_(strokes_) {
        const auto read = [fingerprint = fingerprint_of(file_.course)](Store& opened) {
            return best_strokes(opened, fingerprint);
        };
        reading_ = store.ask(read).then([this](std::optional<int> best) { fewest_ = best.value_or(strokes_); });
    }

private:
    void compose(Sheet& sheet) override {
        constexpr double width = 400;
        Widgets widgets = begin_card(sheet, {width, 470}, Place::aside);
        const auto line = [&](std::string_view text, double y, double size, const Colour& ink, Weight weight) {
            engine::write(widgets.pen(), text, {width / 2, y}, {size, ink, weight, Align::centre, width - 50});
        };
        line(headline(), 46, 26, widgets.theme().highlight, Weight::bold);
        draw_rating(widgets.pen(), {width / 2, 122}, 42, stars_for(strokes_, file_.course.par));
        line(words().say("course.strokes", strokes_), 200, 36, widgets.theme().text, Weight::bold);
        const Phrase par = file_.course.par ? words().say("course.par", *file_.course.par) : Phrase{};
        line(side_by_side(par, words().say("play.best", fewest_)), 242, 19, widgets.theme().quiet, Weight::regular);

        widgets.button(
            Bounds::from_corner({30, 280}, {width - 60, 56}), words()[file_.next.empty() ? "menu.again" : "menu.next"],
            [this] { go_on(); }, Tone::primary);
        const Bounds row = Bounds::from_corner({22, 354}, {width - 44, 44});
        const std::size_t count = file_.next.empty() ? 2 : 3;
        if (!file_.next.empty()) {
            widgets.link(cell_of(row, 0, count, 2), words()["menu.again"], [this] { play_again(); });
        }
        widgets.link(cell_of(row, count - 2, count, 2), words()["menu.watch"], [this] { watch(); });
        widgets.link(cell_of(row, count - 1, count, 2), words()["menu.challenge"],
                     [this] { ui_.go(route::ShareFinish{match_.finish()}); });
        const Bounds last_row = row.moved({0, 46});
        widgets.link(cell_of(last_row, 0, 2, 2), words()["mode.courses"], going_to<route::Courses>());
        widgets.link(cell_of(last_row, 1, 2, 2), words()["menu.title"], going_to<route::Title>());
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
        finish.name = ui_.settings().name;
        finish.ball = ui_.settings().ball;
        ui_.go(route::WatchFinish{finish});
    }

    void play_again() const { ui_.go(route::PlayCourse{match_.file()}); }

    void go_on() const override {
        if (file_.next.empty()) {
            play_again();
        } else {
            ui_.go(route::CourseAt{file_.next});
        }
    }

    const CourseMatch& match_;
    const CourseFile& file_;
    int strokes_;
    int fewest_;
    engine::Callback reading_;
};

} // namespace

std::unique_ptr<engine::Screen> course_result_card(Ui& ui, AsyncStore& store, const CourseMatch& match) {
    return std::make_unique<CourseResultScreen>(ui, store, match);
}

} // namespace hopstone
