#include "engine/core/error.hpp"
#include "game/modes/course_run.hpp"
#include "game/screens/catalogue.hpp"
#include "game/screens/choice_screen.hpp"
#include "game/screens/screens.hpp"
#include "game/art/course_map.hpp"

#include <filesystem>

namespace hopstone {
namespace {

class CoursePicker final : public MenuScreen {
public:
    explicit CoursePicker(Game& game)
        : MenuScreen(game), shipped_(shipped_courses(game.folders)),
          chapters_((shipped_.size() + courses_in_chapter - 1) / courses_in_chapter) {
        std::error_code unwritable;
        std::filesystem::create_directories(own_courses_folder(game.folders), unwritable);
        turn_to(0, 0);
    }

    void update(double /*now*/) override {
        if (!tiles_.empty() && tiles_.back().best.get() == nullptr) {
            game_.refresh();
        }
    }

    void draw(DrawList& list) override {
        const Page page = page_of(list, game_.looks);
        const std::size_t columns = page.wide() ? 3 : 2;
        const std::size_t rows = courses_in_chapter / columns;
        const double width = 46 + 306 * static_cast<double>(columns);
        const double foot = 142 + 214 * static_cast<double>(rows);
        Widgets ui = begin_card(page, {width, foot + 56});

        const Bounds tabs = Bounds::from_corner({28, 82}, {width - 56, 44});
        for (std::size_t i = 0; i <= chapters_; ++i) {
            ui.tab(cell_of(tabs, i, chapters_ + 1, 4),
                   i < chapters_ ? words()[Phrase::format("chapter.c{}", i + 1)] : words()["chapter.own"],
                   i == chapter_, [this, i] { turn_to(i, 0); });
        }
        for (std::size_t i = 0; i < tiles_.size(); ++i) {
            const std::size_t row = i / columns;
            const Bounds band = Bounds::from_corner({30, 142 + 214 * static_cast<double>(row)}, {width - 60, 200});
            draw_tile(ui, cell_of(band, i % columns, columns, 14), tiles_[i]);
        }
        own() ? draw_own_footer(ui, width, foot) : draw_chapter_stars(ui, {width / 2, foot + 20});
        heading(ui, words()["mode.courses"], width);
    }

private:
    struct Tile {
        std::string path;
        std::string name;
        /// Nothing if the file has a mistake.
        std::optional<Course> course;
        /// 0 if it has never been finished.
        Pending<int> best;

        [[nodiscard]] int strokes() const { return best.get() != nullptr ? *best.get() : 0; }
        [[nodiscard]] int stars() const { return course && strokes() > 0 ? stars_for(strokes(), course->par) : 0; }
    };

    [[nodiscard]] bool own() const { return chapter_ == chapters_; }

    /// Only the courses on show are read, however many there are.
    void turn_to(std::size_t chapter, std::size_t page) {
        chapter_ = chapter;
        const auto paths = own() ? own_courses(game_.folders) : shipped_;
        pages_ = std::max<std::size_t>((paths.size() + courses_in_chapter - 1) / courses_in_chapter, 1);
        page_ = own() ? page % pages_ : chapter;
        tiles_.clear();
        for (std::size_t i = page_ * courses_in_chapter; i < paths.size() && tiles_.size() < courses_in_chapter; ++i) {
            tiles_.push_back(load_tile(paths[i]));
        }
    }

    [[nodiscard]] Tile load_tile(const std::string& path) const {
        const std::string id = course_id(game_.folders, path);
        std::optional<Course> course;
        try {
            course = load_course(path);
        } catch (const engine::BadInput&) {
            // Choosing the tile shows the mistake.
            course.reset();
        }
        return {path, course_name(words(), id, course.value_or(Course{})), course,
                game_.archive.ask([id](Store& store) { return store.best_strokes(id).value_or(0); })};
    }

    void draw_tile(Widgets& ui, const Bounds& area, const Tile& tile) {
        ui.tile(
            area, [this, path = tile.path] { try_file(game_, [&] { start_course(game_, path); }); }, 0.05);
        const Pen& pen = ui.pen();
        const Bounds picture{area.min + 10.0, area.max - Vec2{10, 66}};
        const Land land = game_.looks.lands.at(chapter_land(own() ? 0 : chapter_));
        pen.box(picture, {engine::mix(land.sky[0], palette::plum, 0.66), engine::mix(land.sky[2], palette::plum, 0.66)},
                8);
        engine::write(pen, tile.name, {area.min.x + 14, area.max.y - 46},
                      {20, ui.theme().text, Weight::bold, Align::left, area.size().x - 28});
        const Lettering small{.size = 16, .colour = ui.theme().quiet, .max_width = area.size().x - 110};
        if (!tile.course) {
            engine::write(pen, "!", picture.centre(), {60, palette::gold, Weight::bold, Align::centre});
            engine::write(pen, words()["course.mistake"], {area.min.x + 14, area.max.y - 20}, small);
            return;
        }
        draw_course_map(pen, picture.grown(-4), *tile.course, land, tile.course->ball_at);
        const int best = tile.strokes();
        Phrase record = tile.course->par ? words().say("course.par", *tile.course->par) : Phrase{};
        if (best > 0) {
            record.append(record.view().empty() ? "" : " · ");
            record.append(words().say("play.best", best));
        }
        engine::write(pen, record, {area.min.x + 14, area.max.y - 20}, small);
        draw_rating(pen, area.max - Vec2{48, 21}, 11, tile.stars());
    }

    void draw_chapter_stars(const Widgets& ui, Vec2 centre) const {
        int stars = 0;
        for (const Tile& tile : tiles_) {
            stars += tile.stars();
        }
        ui.pen().at(centre - Vec2{36, 0}).scaled({1, -1}).star({0, 0}, 12, 5, 0.5, palette::gold);
        engine::write(ui.pen(), Phrase::format("{} / {}", stars, 3 * tiles_.size()), centre - Vec2{14, 0},
                      {20, ui.theme().text, Weight::bold, Align::left});
    }

    void draw_own_footer(Widgets& ui, double width, double top) {
        const std::string folder = own_courses_folder(game_.folders);
        if (tiles_.empty()) {
            engine::write_paragraph(ui.pen(), words().say("course.none", folder), {width / 2, 300},
                                    {20, ui.theme().text, Weight::regular, Align::centre, width - 140});
        } else if (pages_ > 1) {
            ui.chooser(Bounds::around({width / 2, top + 22}, {190, 22}), words()["course.page"],
                       Phrase::format("{} / {}", page_ + 1, pages_),
                       [this](int by) { turn_to(chapter_, page_ + (by > 0 ? 1 : pages_ - 1)); });
        } else {
            engine::write(ui.pen(), folder, {width / 2, top + 22},
                          {16, ui.theme().quiet, Weight::regular, Align::centre, width - 60});
        }
    }

    std::vector<std::string> shipped_;
    std::size_t chapters_;
    /// The one after the last chapter holds the player's own courses.
    std::size_t chapter_ = 0;
    std::size_t page_ = 0;
    std::size_t pages_ = 1;
    std::vector<Tile> tiles_;
};

} // namespace

void open_course_picker(Game& game) {
    game.screens.push(std::make_unique<CoursePicker>(game));
}

} // namespace hopstone
