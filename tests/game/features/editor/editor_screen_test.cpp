#include "game/features/editor/model/course_saver.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

using Type = InputEvent::Type;

class Editing : public ::testing::Test {
protected:
    void open(const std::string& path = {}) {
        session->game.go(route::Edit{path});
        session->settle();
    }

    void control(const std::string& key) {
        session->send({.type = Type::press, .name = key, .control = true});
        session->settle();
    }

    void type_value(const std::string& shown, const std::string& typed) {
        session->click(shown);
        session->type(typed);
        session->tap("return");
        session->settle();
    }

    void drag_a_stone_in() {
        for (const auto& [type, pixel] : {std::pair{Type::press, session->place_of_id("add_stone")},
                                          {Type::move, {300, 300}},
                                          {Type::move, {560, 450}},
                                          {Type::release, {560, 450}}}) {
            session->send({type, Device::mouse, type == Type::move ? "" : "mouse_left", 0, pixel});
            session->frame();
        }
        session->settle();
    }

    Course saved_course() {
        control("s");
        return load_course(session->host.last("saved", "path"));
    }

    Scratch data;
    std::optional<Session> session{std::in_place, data.path()};
};

TEST_F(Editing, ANewcomerMakesPlaysAndSharesACourseThatAFriendRaces) {
    open();
    EXPECT_TRUE(session->shows("No route reaches the goal"));
    EXPECT_TRUE(session->shows("Out of reach"));
    drag_a_stone_in();
    EXPECT_TRUE(session->shows("Fair · solved in 2 strokes"));
    session->tap("escape");
    session->click("Make par 2");
    const Course course = saved_course();
    session->click("Share");
    session->click("Play");
    play_to_the_goal(*session, course);
    EXPECT_EQ(session->screen(), "editor");
    EXPECT_TRUE(session->table(tables::courses).empty());

    const Scratch other;
    Session mate(other.path());
    mate.game.go(route::Title{});
    mate.settle();
    mate.drop(session->host.clipboard);
    mate.settle();
    mate.hold("space", 50);
    mate.run_until("land");
    EXPECT_TRUE(mate.shows("Par 2 · Anonymous: 2"));
    mate.tap("r");
    mate.settle();
    play_to_the_goal(mate, course);
    EXPECT_EQ(mate.host.last("over", "outcome"), "tied");
    mate.click("Watch");
    mate.run_until("watched");
    EXPECT_EQ(mate.host.last("watched", "score"), "2");
}

TEST_F(Editing, ShareTakesAFinishThatTheAuthorHasStored) {
    const std::string path = data.write("courses/mine.toml", one_jump_course);
    session->game.go(route::CourseAt{path});
    session->settle();
    play_to_the_goal(*session, load_course(path));
    open(path);
    session->use("share");
    session->settle();
    EXPECT_THAT(session->host.clipboard, ::testing::HasSubstr("hopstone:"));
}

TEST_F(Editing, ASelectionTurnsAsAGroup) {
    open();
    const std::vector<Piece> before = saved_course().pieces;
    control("a");
    for (int turns = 0; turns < 6; ++turns) {
        session->tap("r");
    }
    const std::vector<Piece> after = saved_course().pieces;
    EXPECT_LT(engine::length((after[1].at - after[0].at) - engine::perp(before[1].at - before[0].at)), 0.01);
    EXPECT_EQ(after[0].degrees, 90);
}

TEST_F(Editing, LeftAndALetterAddToAValue) {
    open();
    session->click("50");
    session->tap("left");
    session->type("1");
    session->tap("return");
    EXPECT_EQ(saved_course().gravity, 150);
}

TEST_F(Editing, TheUsualKeysWork) {
    open();
    control("a");
    control("c");
    control("v");
    session->tap("right");
    EXPECT_EQ(saved_course().pieces.at(3).at.x, 12.25);
    session->tap("delete");
    EXPECT_EQ(saved_course().pieces.size(), 2);
    control("z");
    control("z");
    EXPECT_EQ(saved_course().pieces.at(3).at.x, 12);
    control("y");
    EXPECT_EQ(saved_course().pieces.at(3).at.x, 12.25);
}

TEST_F(Editing, PlaysFromAPlatformAndReturnsToJustWhereTheWorkWas) {
    open();
    drag_a_stone_in();
    session->send({.type = Type::wheel, .value = {0, 1}});
    session->settle();
    const auto picture = [&] {
        std::vector<std::array<float, 2>> corners;
        for (const engine::Vertex& vertex : session->list.vertices) {
            corners.push_back(vertex.pixel);
        }
        return corners;
    };
    const auto before = picture();
    session->tap("p");
    session->settle();
    EXPECT_TRUE(session->shows("Esc returns to the editor"));
    session->tap("escape");
    session->settle();
    EXPECT_EQ(picture(), before);
}

TEST_F(Editing, AsksAboutUnsavedWorkOnlyWhenThereIsSome) {
    open();
    type_value("50", "20");
    EXPECT_TRUE(session->game.has_unsaved_work());
    session->click("Back");
    EXPECT_TRUE(session->shows("Save your changes?"));
    session->tap("escape");
    control("z");
    session->click("Back");
    EXPECT_TRUE(session->shows("Hold to charge"));
}

TEST_F(Editing, AsksBeforeQuittingWhateverIsOverItOrBeingTyped) {
    open();
    session->click("50");
    session->type("20");
    EXPECT_TRUE(session->game.has_unsaved_work());
    session->tap("return");
    session->tap("return");
    session->settle();
    ASSERT_TRUE(session->shows("Esc returns to the editor"));
    EXPECT_TRUE(session->game.has_unsaved_work());
    session->send({.type = Type::quit});
    session->settle();
    EXPECT_TRUE(session->shows("Save your changes?"));
}

TEST_F(Editing, ADroppedFileDoesNotCloseUnsavedWork) {
    open();
    type_value("50", "20");
    session->drop(session->game.folders().playground());
    session->settle();
    EXPECT_TRUE(session->shows("Save or close this course first"));
    EXPECT_EQ(saved_course().gravity, 20);
}

TEST_F(Editing, EscapeGivesUpADragFromThePalette) {
    open();
    session->send({Type::press, Device::mouse, "mouse_left", 0, session->place_of_id("add_stone")});
    session->tap("escape");
    session->send({Type::move, Device::mouse, "", 0, {560, 450}});
    session->send({Type::release, Device::mouse, "mouse_left", 0, {560, 450}});
    EXPECT_EQ(saved_course().pieces.size(), 2);
}

TEST_F(Editing, OffersUnsavedWorkBackAfterAKill) {
    open();
    type_value("50", "20");
    session->run_for(1500);
    // The folder as a kill would leave it.
    const Scratch killed;
    std::filesystem::copy(data.path(), killed.path(), std::filesystem::copy_options::recursive);
    Session second(data.path());
    second.game.go(route::Edit{});
    second.settle();
    EXPECT_FALSE(second.shows("unsaved changes")) << "they belong to an editor that is still open";

    session.emplace(killed.path());
    open();
    session->click("Take them back");
    EXPECT_EQ(saved_course().gravity, 20);
    open();
    EXPECT_FALSE(session->shows("unsaved changes"));
    session.reset();
}

TEST_F(Editing, ANewCourseNeverTakesAnothersFile) {
    const std::string named_since = data.write("courses/course.toml", one_jump_course);
    open();
    control("s");
    EXPECT_EQ(session->host.last("saved", "path"), data / "courses/course-2.toml");
    EXPECT_EQ(contents_of(named_since), one_jump_course);
}

TEST_F(Editing, AsksBeforeOverwritingAChangedFileNamesItsCourseAndKeepsIt) {
    open();
    control("s");
    const std::string mine = data.write("courses/course.toml", one_jump_course);
    control("s");
    EXPECT_TRUE(session->shows("course.toml now holds “One jump”, with 2 pieces"));
    EXPECT_EQ(contents_of(mine), one_jump_course);
    session->click("Overwrite it");
    EXPECT_EQ(load_course(mine).name, "");
    EXPECT_EQ(contents_of(data / "courses/removed/course.toml"), one_jump_course);
}

TEST_F(Editing, KeepsBothIfAskedTo) {
    open();
    control("s");
    const std::string mine = data.write("courses/course.toml", "# changed elsewhere");
    control("s");
    session->click("Keep both");
    EXPECT_EQ(contents_of(mine), "# changed elsewhere");
    EXPECT_EQ(load_course(data / "courses/course-2.toml").pieces.size(), 2);
}

TEST_F(Editing, APageSaysSavedOnlyIfTheBrowserStoredIt) {
    FakePage page;
    session->host.page = &page;
    session->host.can_store = false;
    open();
    control("s");
    EXPECT_FALSE(session->shows("Saved with your courses"));
    session->run_for(9000);
    session->host.can_store = true;
    control("s");
    EXPECT_TRUE(session->shows("Saved with your courses"));
    session.reset();
}

TEST_F(Editing, SavesACourseFromAChatAsPlainToml) {
    open(data.write("pasted.toml",
                    "Here's mine:\n```toml\n" + replaced(one_jump_course, "par = ", "par\u00a0=\u00a0") + "```\n"));
    type_value("50", "9,8");
    EXPECT_EQ(saved_course().gravity, 9.8);
    EXPECT_THAT(contents_of(data / "pasted.toml"), ::testing::StartsWith("# Here's mine:\n# toml\nformat = 1\n"));
}

TEST_F(Editing, AFailedSaveSaysWhyAndKeepsTheWork) {
    open(data / "absent/mine.toml");
    type_value("50", "20");
    control("s");
    EXPECT_TRUE(session->shows("No such file or directory"));
    session->tap("escape");
    std::filesystem::create_directory(data / "absent");
    EXPECT_EQ(saved_course().gravity, 20);
}

TEST_F(Editing, SavesAShippedCourseAsACopy) {
    open(shipped_courses(session->game.folders()).at(0));
    control("s");
    EXPECT_EQ(session->host.last("saved", "path"), data / "courses/backboard.toml");
}

TEST_F(Editing, NamesABrokenFilesLineAndLeavesItAlone) {
    open();
    const std::string text = replaced(one_jump_course, "par = ", "par = = ");
    open(data.write("broken.toml", text));
    EXPECT_TRUE(session->shows("broken.toml:3"));
    EXPECT_EQ(contents_of(data / "broken.toml"), text);
}

TEST_F(Editing, SaysWhenAValueIsNoNumber) {
    open();
    type_value("50", "heavy");
    EXPECT_TRUE(session->shows("Type one number"));
}

TEST_F(Editing, SaysWhenAValueIsOutOfBounds) {
    open();
    type_value("50", "5000");
    EXPECT_TRUE(session->shows("The nearest that is allowed is 1000"));
}

TEST(CourseFileNames, AreSafeOnEverySystem) {
    EXPECT_EQ(file_name_for("../My first: try!"), "my-first-try.toml");
    EXPECT_EQ(file_name_for("跳 石"), "跳-石.toml");
    EXPECT_EQ(file_name_for("NUL"), "nul-course.toml");
    EXPECT_EQ(file_name_for("..."), "course.toml");
}

} // namespace

} // namespace hopstone::testing
