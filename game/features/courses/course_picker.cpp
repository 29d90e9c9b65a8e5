#include "engine/core/error.hpp"
#include "game/features/courses/course_queries.hpp"
#include "game/features/courses/courses.hpp"
#include "game/files/course_library.hpp"
#include "game/sim/runs/course_run.hpp"
#include "game/ui/faults.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/art/course_map.hpp"
#include "game/view/scene/wording.hpp"

#include <filesystem>

namespace hopstone {
namespace {

constexpr std::size_t tiles_on_a_page = 12;

struct Tile {
    std::string path;
    std::string id;
    /// Null if the file has a mistake, which choosing the tile then shows.
    std::shared_ptr<const Course> course{};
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
    bool has_draft = false;

    [[nodiscard]] bool own() const { return chapter == own_chapter; }
    [[nodiscard]] bool shipped() const { return !own() && chapter != removed_chapter; }
    [[nodiscard]] bool is_removed(const Tile& tile) const { return (chapter == removed_chapter) != tile.has_moved; }
};

Tile read_tile(const Folders& folders, const std::string& path) {
    try {
        return {path, course_id(folders, path), std::make_shared<const Course>(load_course(path))};
    } catch (const engine::BadInput&) {
        return {path, course_id(folders, path)};
    }
}

/// Of the player's own courses, only those on the page are read, however many there are.
PickerPage read_picker_page(const Folders& folders, std::size_t chapter, std::size_t page) {
    std::error_code unwritable;
    std::filesystem::create_directories(folders.own_courses(), unwritable);
    const std::vector<std::string> removed = removed_courses(folders);
    PickerPage listed{.chapter = chapter,
                      .has_removed_chapter = !removed.empty() || chapter == removed_chapter,
                      .has_draft = has_draft(folders)};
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

/// The first land with a course that the player has not finished.
std::size_t first_open_chapter(Store& store, const Folders& folders) {
    for (const CourseFile& file : shipped_in_order(folders)) {
        if (!best_strokes(store, fingerprint_of(file.course))) {
            return static_cast<std::size_t>(file.course.shown_land());
        }
    }
    return 0;
}

class CoursePicker final : public MenuScreen {
public:
    CoursePicker(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, std::optional<std::size_t>& chapter)
        : MenuScreen(ui, "courses"), host_(host), store_(store), folders_(folders), chapter_(chapter) {
        page_.chapter = chapter.value_or(0);
    }

    // The editor may have saved a course meanwhile.
    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        if (on_top && chapter_) {
            show_page(*chapter_, *chapter_ == page_.chapter ? page_.page : 0);
        } else if (on_top) {
            reading_page_ =
                store_.ask([folders = folders_](Store& store) { return first_open_chapter(store, folders); })
                    .then([this](std::size_t first) { show_page(first, 0); });
        }
    }

    [[nodiscard]] std::optional<Route> route() const override { return route::Courses{}; }

private:
    /// The fewest strokes on each course that has been finished, by its id.
    using Strokes = std::map<std::string, int>;

    void show_page(std::size_t chapter, std::size_t page) {
        chapter_ = chapter;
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
        const auto tell_failure = [this](const std::exception& error) { open_fault(ui_, host_, error); };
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

    Widget describe() override {
        constexpr double tile_width = 200;
        const auto columns =
            std::clamp(static_cast<std::size_t>(page_size().x / tile_width + 0.2), std::size_t{1}, std::size_t{4});
        Widget tiles = ui::grid(columns);
        for (std::size_t place = 0; place < page_.tiles.size(); ++place) {
            tiles.add(describe_tile(place));
        }
        if (page_.own() && page_.tiles.empty()) {
            const std::string_view none = host_.browser() != nullptr ? "course.none_in_page" : "course.none";
            tiles = ui::note(words().say(none, folders_.own_courses()), type_size::body)
                        .centred()
                        .padded({space::margin, space::section});
        }
        const auto paste = [this] {
            paste_into(host_, [this](const std::string& text) { ui_.go(route::Pasted{text}); });
        };
        const auto edit = [this] {
            chapter_ = own_chapter;
            ui_.go(route::Edit{});
        };
        Widget making =
            page_.has_draft ? button("course.draft", edit, Skin::primary).with_id("new") : button("editor.new", edit);
        making.first_focus = engine::FirstFocus::usual;
        return page({.header = header(words()["mode.courses"], describe_stars()),
                     .top = describe_chapters(),
                     .body = ui::column(std::move(tiles), describe_pages()),
                     .footer = ui::row(link("course.paste", paste), std::move(making)).packed(Place::end),
                     .width = 1000,
                     .is_tall = true,
                     .list_id = Phrase::format("chapter_{}_{}", page_.chapter, page_.page)});
    }

    Widget describe_chapters() {
        std::vector<Choice> choices;
        for (std::size_t chapter = 0; chapter <= (page_.has_removed_chapter ? removed_chapter : own_chapter);
             ++chapter) {
            const std::string_view own_name = chapter == own_chapter ? "own" : "removed";
            const std::string_view name = chapter < own_chapter ? land_names.at(chapter) : own_name;
            choices.push_back({std::string(name),
                               std::string(words().in(chapter < own_chapter ? "land" : "chapter", name)),
                               [this, chapter] { show_page(chapter, 0); }});
        }
        return selector("chapter.title", choices, std::min(page_.chapter, choices.size() - 1));
    }

    [[nodiscard]] Widget describe_stars() const {
        if (!page_.shipped() || page_.tiles.empty() || page_size().x < 320) {
            return {};
        }
        int stars = 0;
        for (const Tile& tile : page_.tiles) {
            stars += stars_on(tile);
        }
        Widget star = ui::picture({20, 20}, [](const Pen& pen, Vec2 size, const Theme& theme) {
            pen.at(size / 2.0).scaled({1, -1}).star({0, 0}, 10, 5, 0.5, theme.highlight);
        });
        return ui::row(std::move(star), ui::strong(Phrase::format("{} / {}", stars, 3 * page_.tiles.size())).unbroken())
            .spaced(space::tight);
    }

    Widget describe_pages() {
        if (page_.pages <= 1) {
            return {};
        }
        return ui::chooser("page", words()["course.page"], Phrase::format("{} / {}", page_.page + 1, page_.pages),
                           [this](int by) { show_page(page_.chapter, page_.page + (by > 0 ? 1 : page_.pages - 1)); });
    }

    Widget describe_tile(std::size_t place) {
        const Tile& tile = page_.tiles[place];
        const auto id = [place](std::string_view action) { return fmt::format("{}_{}", action, place + 1); };
        const auto play = [this, path = tile.path] { ui_.go(route::CourseAt{path}); };
        Widget name = ui::strong(course_name(words(), tile.id, tile.course ? *tile.course : Course{}));
        Widget playing =
            ui::tile(id("course"),
                     ui::column(describe_picture(tile), std::move(name), describe_standing(tile)).spaced(space::tight),
                     play)
                .padded({space::gap, space::gap})
                .packed(Place::start)
                .with_skin(Skin::tab)
                .grown();
        playing.first_focus = place == 0 ? engine::FirstFocus::preferred : engine::FirstFocus::usual;
        Widget actions = ui::row().spaced(0);
        if (page_.chapter != removed_chapter) {
            const auto edit = [this, path = tile.path] { ui_.go(route::Edit{path}); };
            actions.add(page_.is_removed(tile) ? ui::spacer() : small_link(id("edit"), "editor.edit", edit));
        }
        // Undo takes the link's own place, so a double click changes nothing.
        if (!page_.shipped()) {
            const std::string_view action = page_.own() ? "course.remove" : "course.restore";
            actions.add(small_link(id("remove"), tile.has_moved ? "editor.undo" : action,
                                   [this, path = tile.path, is_removed = page_.is_removed(tile)] {
                                       remove_or_restore(path, is_removed);
                                   }));
        }
        actions.flow = engine::Flow::grid;
        actions.columns = actions.children.size();
        return ui::column(std::move(playing), std::move(actions)).spaced(0).with_skin(Skin::tile);
    }

    [[nodiscard]] Widget small_link(const std::string& id, std::string_view key, ui::Action activate) const {
        Widget made = link(key, std::move(activate))
                          .with_id(id)
                          .with_skin(Skin::tab)
                          .at_least({0, space::section + space::tight});
        made.text_size = type_size::small;
        return made;
    }

    [[nodiscard]] Widget describe_picture(const Tile& tile) const {
        constexpr Vec2 least_size{0, 84};
        if (tile.has_moved || !tile.course) {
            const std::string_view key = !tile.has_moved ? "course.mistake"
                                         : page_.own()   ? "course.removed"
                                                         : "course.restored";
            return ui::heading(words()[key], type_size::body).centred().with_skin(Skin::well).at_least(least_size);
        }
        return ui::picture(least_size, [this, course = tile.course](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
            draw_course_map(pen, {{0, 0}, size}, *course, ui_.looks().lands.of(course->shown_land()), course->ball_at);
        });
    }

    [[nodiscard]] Widget describe_standing(const Tile& tile) const {
        if (!tile.course) {
            return {};
        }
        const Phrase par = tile.course->par ? words().say("course.par", *tile.course->par) : Phrase{};
        const Phrase best = strokes_.contains(tile.id) ? words().say("play.best", strokes_.at(tile.id)) : Phrase{};
        Widget stars =
            ui::picture({52, 18}, [earned = stars_on(tile)](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
                draw_rating(pen, size / 2.0, 8, earned);
            });
        stars.label = words().say("course.stars", stars_on(tile)).view();
        return ui::row(ui::note(side_by_side(par, best)).grown(), std::move(stars)).spaced(space::tight);
    }

    Host& host_;
    AsyncStore& store_;
    const Folders& folders_;
    std::optional<std::size_t>& chapter_;
    /// The last page stays on show until the next has been read.
    PickerPage page_;
    Strokes strokes_;
    engine::Callback reading_page_;
    engine::Callback reading_strokes_;
    engine::Callback moving_;
};

} // namespace

void Courses::open_picker() {
    ui_.screens().push(std::make_unique<CoursePicker>(ui_, host_, store_, folders_, chapter_));
}

} // namespace hopstone
