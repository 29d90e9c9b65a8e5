#include "tests/support/courses.hpp"
#include "tests/support/game/in_game.hpp"

#include <filesystem>

namespace hopstone::testing {
namespace {

using CoursePlay = InGame;

class CourseFiles : public AtTitle {
protected:
    /// A second later by the file's own time, however coarse the file system's clock is.
    void save_again(const std::string& name, const std::string& text) {
        const auto before = std::filesystem::last_write_time(folder / name);
        std::filesystem::last_write_time(folder.write(name, text), before + std::chrono::seconds(1));
        session.run_for(600);
    }
};

TEST_F(CoursePlay, ACourseRacedAgainstOnesOwnGhostEndsInAVerdict) {
    const auto finish_with = [&](std::initializer_list<Millis> holds) {
        for (const Millis hold : holds) {
            session.hold("space", hold);
            session.run_for(2500);
        }
    };
    session.drop(folder.write("one.toml", one_jump_course));
    finish_with({30, 700});
    EXPECT_FALSE(session.shows("your ghost"));
    session.click("Play again");
    finish_with({700});
    EXPECT_TRUE(session.shows("You beat your ghost by 1"));
}

TEST_F(CourseFiles, APlayersOwnCourseIsListedPlayedAndRemembered) {
    folder.write("courses/mine.toml", one_jump_course);
    session.click("Courses");
    session.click("Yours");
    session.click("One jump");
    session.hold("space", 1400);
    session.run_until("ready");
    session.hold("space", 700);
    session.run_until("over");
    session.settle();
    EXPECT_TRUE(session.shows("2 strokes"));
    EXPECT_EQ(session.table(tables::courses), std::vector{2});
    session.click("Courses");
    session.click("Yours");
    EXPECT_TRUE(session.shows("Par 1 · Best 2"));
}

TEST_F(CourseFiles, SavingACourseReloadsItAndAMistakeShowsWithItsLine) {
    session.drop(folder.write("mine.toml", one_jump_course));
    save_again("mine.toml", replaced(one_jump_course, "goal", "gaol"));
    EXPECT_TRUE(session.shows("mine.toml:10: unknown kind 'gaol'"));
    save_again("mine.toml", replaced(one_jump_course, "One jump", "Mended"));
    EXPECT_TRUE(session.shows("Mended"));
    EXPECT_FALSE(session.shows("gaol"));
}

TEST_F(CoursePlay, ADoubleClickThatBringsAMissedBallBackCostsNoStroke) {
    session.drop(folder.write("one.toml", one_jump_course));
    session.hold("space", 1400);
    session.run_until("miss");
    click_twice("space", 300);
    EXPECT_EQ(session.host.count("launch"), 1);
}

TEST_F(CoursePlay, AHintKeepsItsLineBreaks) {
    std::string course = contents_of(ASSETS_DIR "/courses/05-chimney.toml");
    course.replace(course.find("Each wall"), 9, R"(Look up\r\nEach\twall)");
    open(route::CourseAt{folder.write("mine.toml", course)});
    EXPECT_TRUE(session.shows("Look up Each wall turns"));
}

TEST_F(CoursePlay, ATapOnTheResultCardsBodyDoesNotDismissIt) {
    session.drop(folder.write("one.toml", one_jump_course));
    session.hold("space", 700);
    session.run_until("over");
    session.settle();
    session.click("1 stroke");
    EXPECT_TRUE(session.shows("1 stroke"));
}

} // namespace
} // namespace hopstone::testing
