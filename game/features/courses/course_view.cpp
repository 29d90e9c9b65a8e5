#include "game/features/courses/courses.hpp"
#include "game/view/art/course_map.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// The picker shows a longer name whole.
constexpr std::size_t longest_name_shown = 48;
constexpr Vec2 map_size{168, 52};

class CourseHud final : public Hud {
public:
    CourseHud(const CourseMatch& match, const Scene& scene, const Looks& looks)
        : match_(match), file_(*match.file()), scene_(scene), words_(looks.words) {}

    void advance(Seconds elapsed) override {
        if (match_.over()) {
            needs_map_ = false;
        } else if (match_.ready() && !scene_.camera().moving()) {
            needs_map_ = !shows_every_piece(match_.world(), scene_.camera().view());
        }
        map_shown_ = engine::clamp01(map_shown_ + (needs_map_ ? 5 : -5) * elapsed);

        if (language_ != words_["language.name"]) {
            language_ = words_["language.name"];
            name_ = shortened(course_name(words_, file_.id, file_.course), longest_name_shown).view();
            hint_ = course_hint(words_, file_.id, file_.course);
        }
    }

    void draw(const Page& page) const override {
        if (match_.mode().goal == nullptr) {
            return;
        }
        const auto par = file_.course.par;
        draw_tally(page, scene_.land(), Phrase::format("{}", match_.strokes()),
                   side_by_side(par ? words_.say("course.par", *par) : Phrase{}, to_beat()), name_);
    }

    [[nodiscard]] Phrase hint(const Prompt& prompt) const override {
        if (match_.world().score().jumps > 0) {
            return {};
        }
        const bool is_trial = &match_.mode() == &trial_mode();
        const Phrase opening =
            is_trial ? words_[Phrase::format("editor.way_back_{}", prompt.device)] : prompt.jump.view();
        return hint_.empty() ? opening : Phrase(hint_);
    }

    void draw_advice(const Page& page, const Prompt& prompt) const override {
        draw_jump_advice(page, match_, words_, hint(prompt));
        if (map_shown_ > 0 && match_.mode().goal != nullptr) {
            const Pen pen = page.pen.faded(map_shown_);
            const Bounds map = map_placer_.place(page, map_size, {page.size.x, 0});
            pen.box(map, palette::plum, space::gap + 2);
            draw_course_map(pen, map.grown(-2), file_.course, scene_.land(), match_.world().ball().position);
        }
    }

private:
    [[nodiscard]] Phrase to_beat() const {
        const CourseGhost* ghost = match_.ghost();
        if (ghost == nullptr) {
            return {};
        }
        const int strokes = ghost->finish().strokes;
        return ghost->is_own() ? words_.say("play.ghost", strokes)
                               : words_.say("course.rival", rival_name(ghost->finish().finish.name, words_), strokes);
    }

    const CourseMatch& match_;
    const CourseFile& file_;
    const Scene& scene_;
    const Words& words_;
    bool needs_map_ = false;
    double map_shown_ = 0;
    Placer map_placer_;
    /// The language that the name and the hint are in.
    std::string language_;
    std::string name_;
    std::string hint_;
};

} // namespace

MatchView Courses::view_of(const CourseMatch& match) const {
    auto scene = jump_scene(ui_.looks(), ui_.sounds(), match, course_framing(), match.file()->course.shown_land());
    auto hud = std::make_unique<CourseHud>(match, *scene, ui_.looks());
    return {std::move(scene), std::move(hud)};
}

} // namespace hopstone
