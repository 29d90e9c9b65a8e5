#include "game/view/art/style/language_file.hpp"
#include "tests/support/game/tour.hpp"

#include <gmock/gmock.h>
#include <set>

namespace hopstone::testing {
namespace {

using engine::Widget;

struct Window {
    /// In points.
    Vec2 size;
    std::vector<int> interface_sizes{70, 100, 150};
    Surface surface{};
};

/// Of the Latin or the Cyrillic alphabet.
bool is_small_letter(char32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= U'ß' && character <= U'ÿ') ||
           (character >= U'а' && character <= U'ё');
}

/// What is wrong with one screen in one window.
class Faults {
public:
    Faults(const Session& session, const Window& window) : session_(session), density_(window.surface.density) {
        safe_ = {window.surface.covered_before, session.pixels - window.surface.covered_after};
        least_target_ = window.surface.has_touch || window.size.x < 500 ? 44 : 0;
        check_tree(session.menu().root(), safe_);
        check_drawn_text();
    }

    std::set<std::string> found;

private:
    void expect(bool holds, std::string_view fault, std::string_view subject) {
        if (!holds) {
            found.insert(fmt::format("{}: {}", subject, fault));
        }
    }

    // NOLINTNEXTLINE(misc-no-recursion): no deeper than a screen's own widgets
    void check_tree(const Widget& widget, Bounds room) {
        const Bounds& box = widget.geometry.box;
        const std::string subject = widget.id.empty() ? label_of(widget).substr(0, 40) : widget.id;
        expect(room.grown(0.6).contains(box.min) && room.grown(0.6).contains(box.max), "outside its parent", subject);
        if (widget.is_control()) {
            const bool is_new = ids_.insert(widget.id).second;
            expect(!widget.id.empty() && is_new, "no id of its own", subject);
            expect(!label_of(widget).empty(), "no label", subject);
            expect(std::min(box.size().x, box.size().y) / density_ >= least_target_ - 0.01, "too small to touch",
                   subject);
        }
        check_text(widget, subject);
        room = box;
        room.min.y -= widget.geometry.scrolled;
        room.max.y += widget.geometry.scroll_range - widget.geometry.scrolled;
        for (auto child = widget.children.begin(); child != widget.children.end(); ++child) {
            check_tree(*child, room);
            for (auto other = widget.children.begin(); other != child; ++other) {
                expect(!other->geometry.box.grown(-0.1).overlaps(child->geometry.box.grown(-0.1)),
                       "its children overlap", subject);
            }
        }
    }

    void check_text(const Widget& widget, const std::string& subject) {
        const engine::Viewport& viewport = session_.menu().viewport();
        const engine::TextStyle style = text_style_of(widget, viewport.scale);
        const Vec2 room = widget.geometry.box.size() + 0.1;
        std::string shown;
        for (const auto& line : widget.geometry.text_lines) {
            const std::string text = widget.text.substr(line.offset, line.length);
            expect(engine::text_width(*viewport.glyphs, text, style) <= room.x, "a line is too wide", subject);
            const bool splits_word = line.offset > 0 && !text.empty() && is_small_letter(characters_of(text).front()) &&
                                     is_small_letter(characters_of(widget.text.substr(0, line.offset)).back());
            expect(!splits_word || widget.text.find('/') != std::string::npos, "a word is split", subject);
            shown += text;
        }
        std::string whole = widget.text;
        for (std::string* text : {&whole, &shown}) {
            std::erase_if(*text, [](char byte) { return byte == ' ' || byte == '\n'; });
        }
        expect(shown == whole, "text is missing", subject);
        expect(style.size * static_cast<double>(widget.geometry.text_lines.size()) <= room.y, "too tall", subject);
    }

    /// Scores, hints and the labels in the world are not widgets, so the picture is read too.
    void check_drawn_text() {
        const std::vector<Label> labels = labels_in(session_.list);
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            const std::string subject = ::testing::PrintToString(label->text);
            expect(label->size / density_ >= 14, "under 14 px", subject);
            for (auto other = labels.begin(); other != label; ++other) {
                const bool is_clear =
                    !other->area.overlaps(label->area) ||
                    is_covered(session_.list, other->area.nearest(label->area.centre()), other->vertex, label->vertex);
                expect(is_clear, "written over " + ::testing::PrintToString(other->text), subject);
            }
            const Bounds window{{-1, -1}, session_.pixels + 1.0};
            const bool is_whole = window.contains(label->area.min) && window.contains(label->area.max);
            const bool is_hidden = is_covered(session_.list, window.grown(-2).nearest(label->area.centre()),
                                              label->vertex, session_.list.vertices.size());
            expect(is_whole || is_hidden || !window.overlaps(label->area), "cut by the window's edge", subject);
        }
    }

    const Session& session_;
    double density_;
    double least_target_ = 0;
    Bounds safe_;
    std::set<std::string> ids_;
};

struct Walk {
    const char* name;
    const char* language;
    Device pointer;
    /// The walk is made in the first, and each screen is checked in all.
    std::vector<Window> windows;
};

std::ostream& operator<<(std::ostream& out, const Walk& walk) {
    return out << walk.name << '_' << walk.language;
}

std::vector<Walk> walks() {
    const Surface touch{.has_touch = true};
    const std::vector<Window> phones{
        {{360, 640}, {100, 110, 120, 130, 140, 150}, touch},
        {{390, 844},
         {100, 150},
         {.density = 3, .covered_before = {0, 141}, .covered_after = {0, 102}, .has_touch = true}},
        {{844, 390}, {100}, {.density = 2, .covered_before = {94, 0}, .covered_after = {94, 42}, .has_touch = true}},
        {{640, 360}, {100}, touch},
        {{768, 1024}, {70, 150}, touch}};
    const std::vector<Window> monitors{{{1280, 720}, {100, 70, 80, 90, 110, 120, 130, 140, 150}},
                                       {{480, 800}},
                                       {{640, 480}},
                                       {{3840, 2160}},
                                       {{5120, 1440}, {100}}};
    std::vector<Walk> all;
    for (const char* language : {"en", "zh"}) {
        all.push_back({"Phones", language, Device::touch, phones});
        all.push_back({"Monitors", language, Device::mouse, monitors});
    }
    // What a language can break is the fit of its words, and that is tightest in these.
    const std::vector<Window> tightest{{{360, 640}, {100, 150}, touch}, phones[3], {{1280, 720}, {100, 150}}};
    for (const char* language : {"de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-Hant"}) {
        all.push_back({"Tightest", language, Device::touch, tightest});
    }
    return all;
}

class EveryScreen : public ::testing::TestWithParam<Walk> {
protected:
    void show(const Window& window, int interface_size) {
        session.pixels = window.size * window.surface.density;
        session.game.set_surface(window.surface);
        session.game.preferences().change([=](Settings& settings) { settings.interface_scale = interface_size; });
    }

    Scratch folder;
    Session session{folder.path(), {GetParam().language}};
};

TEST_P(EveryScreen, FitsEveryWindowAtEveryInterfaceSize) {
    const std::vector<Window>& windows = GetParam().windows;
    double frame_ms = 0;
    session.frame_time = [&frame_ms] { return frame_ms; };
    session.pointer_device = GetParam().pointer;
    show(windows[0], 100);
    frame_ms = 40;
    tour_screens(session, [&](const std::string& screen) {
        frame_ms = 0;
        for (const Window& window : windows) {
            for (const int size : window.interface_sizes) {
                show(window, size);
                session.frame();
                EXPECT_THAT(Faults(session, window).found, ::testing::IsEmpty())
                    << screen << " in " << window.size.x << " by " << window.size.y << " at " << size << '%';
            }
        }
        show(windows[0], 100);
        session.frame();
        frame_ms = 40;
    });
}

INSTANTIATE_TEST_SUITE_P(On, EveryScreen, ::testing::ValuesIn(walks()));

TEST(Walks, AreInEveryLanguage) {
    std::set<std::string> walked;
    for (const Walk& walk : walks()) {
        walked.insert(walk.language);
    }
    EXPECT_THAT(languages_in(ASSETS_DIR "/languages"), ::testing::ElementsAreArray(walked));
}

} // namespace
} // namespace hopstone::testing
