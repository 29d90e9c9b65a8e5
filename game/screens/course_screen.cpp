#include "engine/core/error.hpp"
#include "game/modes/course_run.hpp"
#include "game/screens/catalogue.hpp"
#include "game/screens/course_result_screen.hpp"
#include "game/screens/jump_screen.hpp"
#include "game/screens/screens.hpp"
#include "game/art/course_map.hpp"

#include "game/stage/framing.hpp"
#include <filesystem>

namespace hopstone {
namespace {

struct CourseFile {
    std::string path;
    std::filesystem::file_time_type saved_at;
    Course course;
    std::string id;
    /// Its place among the shipped courses.
    std::optional<std::size_t> number;
};

std::filesystem::file_time_type saved_at(const std::string& path) {
    std::error_code unknown;
    return std::filesystem::last_write_time(path, unknown);
}

/// A designed course. One with no goal is a playground, and is played as Practice is.
class CourseScreen final : public JumpScreen {
public:
    CourseScreen(Game& game, CourseFile file)
        : JumpScreen(game, std::make_unique<CourseRun>(file.course),
                     {!has_goal(file.course), true, chapter_land(file.number.value_or(0) / courses_in_chapter)}),
          file_(std::move(file)), scored_(has_goal(file_.course)) {}

    void reopen() { game_.screens.reset(std::make_unique<CourseScreen>(game_, file_)); }

private:
    static constexpr double watch_interval_ms = 250;

    [[nodiscard]] const CourseRun& run() const { return static_cast<const CourseRun&>(*run_); }
    void restart() override { reopen(); }

    void stepped(const Events& events) override {
        if (run().finished() && find_event<Landed>(events) != nullptr) {
            stage_.make_room_for_card(world());
            stage_.celebrate();
            game_.sounds.fanfare();
            open_course_result(
                game_, {file_.id, name_, run().strokes(), file_.course.par, file_.number, [this] { reopen(); }});
        }
    }

    void animate(Seconds elapsed) override {
        JumpScreen::animate(elapsed);
        if (run().finished()) {
            needs_map_ = false;
        } else if (world().phase == Phase::ready && !stage_.camera().moving()) {
            needs_map_ = !shows_every_piece(world(), stage_.camera().view());
        }
        map_shown_ = engine::clamp01(map_shown_ + (needs_map_ ? 5 : -5) * elapsed);
        if (game_.now() - watched_at_ > watch_interval_ms) {
            watched_at_ = game_.now();
            name_ = course_name(game_.words(), file_.id, file_.course);
            hint_ = course_hint(game_.words(), file_.id, file_.course);
            reload_if_saved();
        }
    }

    void reload_if_saved() {
        if (const auto stamp = saved_at(file_.path); std::exchange(file_.saved_at, stamp) != stamp) {
            try {
                start_course(game_, file_.path);
            } catch (const engine::BadInput& error) {
                mistake_ = Phrase(error.what());
                game_.host.complain(error.what());
            }
            game_.refresh();
        }
    }

    [[nodiscard]] Phrase hint() const override {
        if (world().score.jumps > 0) {
            return {};
        }
        return hint_.empty() ? jump_prompt(game_) : Phrase(hint_);
    }

    void draw_hud(const Page& page) const override {
        if (scored_) {
            const auto par = file_.course.par;
            draw_tally(page, stage_.land(), Phrase::format("{}", run().strokes()),
                       par ? game_.words().say("course.par", *par) : Phrase{}, name_);
        }
        if (scored_ && map_shown_ > 0) {
            const Pen pen = page.pen.faded(map_shown_);
            const Bounds map = Bounds::from_corner({page.size.x - 244, 78}, {220, 64});
            pen.box(map, palette::plum.faded(0.85), 14);
            draw_course_map(pen, map.grown(-6), file_.course, stage_.land(), world().ball().position);
        }
        if (!mistake_.view().empty()) {
            draw_plate(page, mistake_, page.size.y * 0.8, 19, palette::gold);
        }
    }

    CourseFile file_;
    bool scored_;
    bool needs_map_ = false;
    double map_shown_ = 0;
    std::string name_;
    std::string hint_;
    Phrase mistake_;
    double watched_at_ = -watch_interval_ms;
};

} // namespace

void start_course(Game& game, const std::string& path) {
    CourseFile file{path, saved_at(path), load_course(path), course_id(game.folders, path), {}};
    const auto shipped = shipped_courses(game.folders);
    for (std::size_t i = 0; i < shipped.size(); ++i) {
        file.number = std::filesystem::path(shipped[i]).stem() == file.id ? i : file.number;
    }
    game.host.log("start", {{"mode", name_of(Mode::courses)}, {"course", file.id}});
    game.screens.reset(std::make_unique<CourseScreen>(game, std::move(file)));
}

} // namespace hopstone
