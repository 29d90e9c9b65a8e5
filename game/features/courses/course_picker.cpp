#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "game/features/courses/course_queries.hpp"
#include "game/features/courses/courses.hpp"
#include "game/files/course_library.hpp"
#include "game/sim/runs/course_run.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/art/course_map.hpp"
#include "game/view/scene/wording.hpp"

#include <filesystem>

namespace hopstone {
namespace {

constexpr std::size_t tiles_on_a_page = 8;
/// The chapter after the lands' holds the player's own.
constexpr std::size_t own_chapter = land_names.size();
constexpr std::size_t removed_chapter = own_chapter + 1;

struct Tile {
    std::string path;
    std::string id;
    /// Nothing if the file has a mistake, which choosing the tile then shows.
    std::optional<Course> course{};
    /// A tile that has been removed or restored keeps its place until the page is turned, and offers to undo that.
    bool has_moved = false;
};

/// One page of courses.
struct PickerPage {
    std::size_t chapter = 0;
    std::size_t page = 0;
    std::size_t pages = 1;
    std::vector<Tile> tiles{};
    bool has_removed_chapter = false;

    [[nodiscard]] bool own() const { return chapter == own_chapter; }
    [[nodiscard]] bool shipped() const { return !own() && chapter != removed_chapter; }
    [[nodiscard]] bool is_removed(const Tile& tile) const { return (chapter == removed_chapter) != tile.has_moved; }
};

Tile read_tile(const Folders& folders, const std::string& path) {
    try {
        return {path, course_id(folders, path), load_course(path)};
    } catch (const engine::BadInput&) {
        return {path, course_id(folders, path)};
    }
}

/// Of the player's own courses, only those on the page are read, however many there are.
PickerPage read_picker_page(const Folders& folders, std::size_t chapter, std::size_t page) {
    std::error_code unwritable;
    std::filesystem::create_directories(folders.own_courses(), unwritable);
    const std::vector<std::string> removed = removed_courses(folders);
    PickerPage listed{.chapter = chapter, .has_removed_chapter = !removed.empty() || chapter == removed_chapter};
    std::vector<std::string> paths;
    if (listed.own()) {
        paths = own_courses(folders);
    } else if (chapter == removed_chapter) {
        paths = removed;
    } else {
        for (const CourseFile& file : shipped_in_order(folders)) {
            if (file.course.shown_land() == static_cast<LandId>(chapter)) {
                paths.push_back(file.path);
            }
        }
    }
    listed.pages = std::max<std::size_t>((paths.size() + tiles_on_a_page - 1) / tiles_on_a_page, 1);
    listed.page = page % listed.pages;
    for (std::size_t i = listed.page * tiles_on_a_page; i < paths.size() && listed.tiles.size() < tiles_on_a_page;
         ++i) {
        listed.tiles.push_back(read_tile(folders, paths[i]));
    }
    return listed;
}

class CoursePicker final : public MenuScreen {
public:
    CoursePicker(Ui& ui, Host& host, AsyncStore& store, const Folders& folders)
        : MenuScreen(ui), host_(host), store_(store), folders_(folders) {
        show_page(0, 0);
    }

private:
    /// The fewest strokes on each course that has been finished, by its id.
    using Strokes = std::map<std::string, int>;

    void show_page(std::size_t chapter, std::size_t page) {
        const auto read = [folders = folders_, chapter, page] { return read_picker_page(folders, chapter, page); };
        reading_page_ =
            store_.executor().run(engine::Lane::files, read).then([this](const PickerPage& listed) { show(listed); });
    }

    void show(const PickerPage& listed) {
        page_ = listed;
        strokes_.clear();
        ui_.redraw();
        const auto read = [tiles = listed.tiles](Store& store) {
            Strokes found;
            for (const Tile& tile : tiles) {
                if (const auto best = tile.course ? best_strokes(store, fingerprint_of(*tile.course)) : std::nullopt) {
                    found[tile.id] = *best;
                }
            }
            return found;
        };
        reading_strokes_ = store_.ask(read).then([this](const Strokes& strokes) {
            strokes_ = strokes;
            ui_.redraw();
        });
    }

    void remove_or_restore(const std::string& path, bool is_removed) {
        if (moving_.is_waiting()) {
            return;
        }
        const auto move = [folders = folders_, path, is_removed] {
            return is_removed ? restore_course(folders, path) : remove_course(folders, path);
        };
        const auto tell_failure = [this](const std::exception& error) {
            host_.report_error(error.what());
            open_choice(ui_, words()["notice.bad_file"], engine::printable(error.what()), {});
        };
        moving_ = store_.executor()
                      .run(engine::Lane::files, move)
                      .then([this, path](const std::string& to) { note_move(path, to); }, tell_failure);
    }

    void note_move(const std::string& from, const std::string& to) {
        for (Tile& tile : page_.tiles) {
            if (tile.path == from) {
                tile.path = to;
                tile.has_moved = !tile.has_moved;
            }
        }
        ui_.redraw();
    }

    [[nodiscard]] int stars_on(const Tile& tile) const {
        return tile.course && strokes_.contains(tile.id) ? stars_for(strokes_.at(tile.id), tile.course->par) : 0;
    }

    void handle_rest(const InputEvent& event) override {
        if (is_paste(event)) {
            ui_.go(route::Pasted{host_.paste()});
        } else {
            MenuScreen::handle_rest(event);
        }
    }

    void compose(Sheet& sheet) override {
        const bool wide = sheet.page.wide();
        const std::size_t columns = wide ? 4 : 2;
        const std::size_t rows = tiles_on_a_page / columns;
        const double width = wide ? 1030 : 620;
        const double top = wide ? 140 : 186;
        const double foot = top + 214 * static_cast<double>(rows);
        Widgets widgets = begin_card(sheet, {width, foot + 72});
        const std::size_t tabs = 1 + (page_.has_removed_chapter ? removed_chapter : own_chapter);
        compose_tabs(widgets, Bounds::from_corner({28, 82}, {width - 56, 44}), tabs, wide ? tabs : 4);
        for (std::size_t i = 0; i < page_.tiles.size(); ++i) {
            const std::size_t row = i / columns;
            const Bounds band = Bounds::from_corner({30, top + 214 * static_cast<double>(row)}, {width - 60, 200});
            compose_tile(widgets, cell_of(band, i % columns, columns, 14), page_.tiles[i]);
        }
        compose_footer(widgets, width, foot);
        heading(widgets, words()["mode.courses"], width);
    }

    void compose_tabs(Widgets& widgets, const Bounds& first_row, std::size_t count, std::size_t in_a_row) {
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t row = i / in_a_row;
            widgets.tab(cell_of(first_row.moved({0, 46 * row}), i % in_a_row, in_a_row, 4),
                        i < own_chapter ? words().in("land", land_names.at(i))
                                        : words()[i == own_chapter ? "chapter.own" : "chapter.removed"],
                        i == page_.chapter, [this, i] { show_page(i, 0); });
        }
    }

    void compose_tile(Widgets& widgets, const Bounds& area, const Tile& tile) {
        const auto play = [this, path = tile.path] { ui_.go(route::CourseAt{path}); };
        widgets.tile(area, play, 0.05);
        const Bounds picture{area.min + 10.0, area.max - Vec2{10, 66}};
        draw_picture(widgets.pen(), picture, tile);
        if (!page_.shipped()) {
            compose_removal(widgets, picture, tile);
        }
        draw_caption(widgets, area, tile);
        if (!page_.is_removed(tile)) {
            widgets.link(Bounds::from_corner(area.max - Vec2{66, 63}, {62, 30}), words()["editor.edit"],
                         [this, path = tile.path] { ui_.go(route::Edit{path}); });
        }
    }

    void draw_picture(const Pen& pen, const Bounds& picture, const Tile& tile) const {
        const Land& land = ui_.looks().lands.of(tile.course ? tile.course->shown_land() : LandId::dawn);
        pen.box(picture, {engine::mix(land.sky[0], palette::plum, 0.66), engine::mix(land.sky[2], palette::plum, 0.66)},
                8);
        if (tile.has_moved) {
            engine::write(pen, words()[page_.own() ? "course.removed" : "course.restored"], picture.centre(),
                          {22, palette::gold, Weight::bold, Align::centre, picture.size().x});
        } else if (tile.course) {
            draw_course_map(pen, picture.grown(-4), *tile.course, land, tile.course->ball_at);
        } else {
            engine::write(pen, "!", picture.centre(), {60, palette::gold, Weight::bold, Align::centre});
        }
    }

    /// Undo takes the link's own place, so a double click changes nothing.
    void compose_removal(Widgets& widgets, const Bounds& picture, const Tile& tile) {
        const Vec2 size{84, 32};
        const std::string_view action = page_.own() ? "course.remove" : "course.restore";
        widgets.link(
            Bounds::from_corner({picture.max.x - size.x, picture.min.y}, size),
            words()[tile.has_moved ? "editor.undo" : action],
            [this, path = tile.path, is_removed = page_.is_removed(tile)] { remove_or_restore(path, is_removed); });
    }

    void draw_caption(const Widgets& widgets, const Bounds& area, const Tile& tile) const {
        const Pen& pen = widgets.pen();
        const std::string name =
            tile.course ? course_name(words(), tile.id, *tile.course) : course_name(words(), tile.id, {});
        engine::write(pen, name, {area.min.x + 14, area.max.y - 46},
                      {20, widgets.theme().text, Weight::bold, Align::left, area.size().x - 84});
        const TextStyle small{.size = 16, .colour = widgets.theme().quiet, .max_width = area.size().x - 110};
        if (!tile.course) {
            engine::write(pen, words()["course.mistake"], {area.min.x + 14, area.max.y - 20}, small);
            return;
        }
        const Phrase par = tile.course->par ? words().say("course.par", *tile.course->par) : Phrase{};
        const Phrase best = strokes_.contains(tile.id) ? words().say("play.best", strokes_.at(tile.id)) : Phrase{};
        engine::write(pen, side_by_side(par, best), {area.min.x + 14, area.max.y - 20}, small);
        draw_rating(pen, area.max - Vec2{48, 21}, 11, stars_on(tile));
    }

    void draw_chapter_stars(const Widgets& widgets, Vec2 centre) const {
        int stars = 0;
        for (const Tile& tile : page_.tiles) {
            stars += stars_on(tile);
        }
        widgets.pen().at(centre - Vec2{36, 0}).scaled({1, -1}).star({0, 0}, 12, 5, 0.5, palette::gold);
        engine::write(widgets.pen(), Phrase::format("{} / {}", stars, 3 * page_.tiles.size()), centre - Vec2{14, 0},
                      {20, widgets.theme().text, Weight::bold, Align::left});
    }

    void compose_footer(Widgets& widgets, double width, double top) {
        if (page_.pages > 1) {
            widgets.chooser(Bounds::from_corner({24, top + 6}, {width - 400, 44}).grown(-1), words()["course.page"],
                            Phrase::format("{} / {}", page_.page + 1, page_.pages),
                            [this](int by) { show_page(page_.chapter, page_.page + (by > 0 ? 1 : page_.pages - 1)); });
        } else if (page_.shipped()) {
            draw_chapter_stars(widgets, {84, top + 28});
        } else if (page_.own() && page_.tiles.empty()) {
            const std::string_view none = host_.browser() != nullptr ? "course.none_in_page" : "course.none";
            engine::write_paragraph(widgets.pen(), words().say(none, folders_.own_courses()), {width / 2, 280},
                                    {20, widgets.theme().text, Weight::regular, Align::centre, width - 140});
        }
        widgets.link(Bounds::from_corner({width - 370, top + 6}, {160, 44}), words()["course.paste"],
                     [this] { paste_into(host_, [this](const std::string& text) { ui_.go(route::Pasted{text}); }); });
        widgets.button(Bounds::from_corner({width - 200, top + 4}, {170, 48}), words()["editor.new"],
                       going_to<route::Edit>());
    }

    Host& host_;
    AsyncStore& store_;
    const Folders& folders_;
    /// The last page stays on show until the next has been read.
    PickerPage page_;
    Strokes strokes_;
    engine::Callback reading_page_;
    engine::Callback reading_strokes_;
    engine::Callback moving_;
};

} // namespace

void Courses::open_picker() {
    ui_.screens().push(std::make_unique<CoursePicker>(ui_, host_, store_, folders_));
}

} // namespace hopstone
