#include "game/sim/runs/verification.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/session.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

class Menus : public ::testing::Test {
protected:
    Menus() {
        session.game.navigator().open_title();
        session.settle();
    }

    /// A second later by the file's own time, however coarse the file system's clock is.
    void save_again(const std::string& name, const std::string& text) {
        const auto before = std::filesystem::last_write_time(folder / name);
        std::filesystem::last_write_time(folder.write(name, text), before + std::chrono::seconds(1));
        session.run_for(600);
    }

    Scratch folder;
    Session session{folder.path()};
};

TEST_F(Menus, APlayersOwnCourseIsListedPlayedAndRemembered) {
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

TEST_F(Menus, SavingACourseReloadsItAndAMistakeShowsWithItsLine) {
    session.drop(folder.write("mine.toml", one_jump_course));
    save_again("mine.toml", replaced(one_jump_course, "goal", "gaol"));
    EXPECT_TRUE(session.shows("mine.toml:10: unknown kind 'gaol'"));
    save_again("mine.toml", replaced(one_jump_course, "One jump", "Mended"));
    EXPECT_TRUE(session.shows("Mended"));
    EXPECT_FALSE(session.shows("gaol"));
}

TEST_F(Menus, ThePlaneGoesToThePointerAndItsRunVerifies) {
    session.click("More");
    session.click("Dodge");
    session.send({.type = InputEvent::Type::move, .device = Device::mouse, .value = {1000, 600}});
    session.send({.type = InputEvent::Type::move, .device = Device::mouse, .value = {1000, 200}});
    session.run_until("over");
    const Replay replay = session.stored_replay(1);
    EXPECT_GT(replay.dodging().steering.at(0).steer.x, 0);
    EXPECT_GT(replay.dodging().steering.at(0).steer.y, 0);
    EXPECT_EQ(verify(replay).objection, "");
}

TEST_F(Menus, ThePlaneIgnoresAPointerThatIsOnlyNudged) {
    session.click("More");
    session.click("Dodge");
    session.send({.type = InputEvent::Type::move, .device = Device::mouse, .value = {1000, 600}});
    session.send({.type = InputEvent::Type::move, .device = Device::mouse, .value = {1005, 597}});
    session.tap("space");
    session.run_until("over");
    EXPECT_TRUE(session.stored_replay(1).dodging().steering.empty());
}

TEST_F(Menus, ASettingAppliesAtOnceAndIsThereNextTime) {
    session.click("More");
    session.click("Settings");
    session.click("Language");
    session.click("Language");
    EXPECT_TRUE(session.shows("设置"));
    EXPECT_EQ(Session(folder.path()).game.words()["menu.settings"], "设置");
}

TEST_F(Menus, ARemappedKeyJumpsAndThePromptNamesIt) {
    session.click("More");
    session.click("Settings");
    session.click("Controls");
    session.click("Space");
    session.tap("j");
    session.tap("escape");
    session.tap("escape");
    EXPECT_TRUE(session.shows("Hold J to charge"));
    session.hold("j", 700);
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
}

TEST_F(Menus, AFingerAloneCanCountNotchesPauseAndLeave) {
    session.pointer_device = Device::touch;
    session.click("More");
    session.click("Settings");
    session.click("Charging");
    session.click("Charging");
    session.click("Back");
    session.click("Back");
    EXPECT_TRUE(session.shows("Tap to add a notch"));
    session.tap("mouse_left");
    session.click("Launch");
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "100");
    session.pointer = {1280 - 48, 48};
    session.tap("mouse_left");
    session.click("Title");
    session.click("More");
    session.click("Quit");
    EXPECT_EQ(session.host.quits, 1);
}

TEST_F(Menus, ButtonsAreHitWhereTheyAreDrawnAtAnySize) {
    session.click("More");
    for (const Vec2 pixels : {Vec2{640, 480}, {3840, 2160}, {5120, 1440}, {720, 1280}}) {
        session.pixels = pixels;
        session.settle();
        session.click("Scores");
        EXPECT_TRUE(session.shows("All time"));
        session.click("Back");
    }
}

TEST(Language, FollowsTheLocaleAndANewOneNeedsOnlyItsFile) {
    const Scratch folder;
    EXPECT_EQ(Session(folder.path(), {"tlh", "zh", "en"}).game.words()["menu.settings"], "设置");
    EXPECT_EQ(Session(folder.path(), {"tlh"}).game.words()["menu.settings"], "Settings");

    folder.write("assets/goals.toml", contents_of(ASSETS_DIR "/goals.toml"));

    folder.write("assets/languages/en.toml", contents_of(ASSETS_DIR "/languages/en.toml"));
    folder.write("assets/languages/eo.toml", "format = 1\n[menu]\nsettings = \"Agordoj\"\n");
    FakeHost host;
    host.locale = {"eo"};
    EXPECT_EQ(Game(host, {folder / "assets", folder.path()}, engine::Executor::Manner::slices).words()["menu.settings"],
              "Agordoj");
}

TEST(BadSetting, IsNamedOnTheScreen) {
    const Scratch folder;
    folder.write("settings.toml", "format = 1\nmusic = 300\n");
    Session session(folder.path());
    session.game.navigator().open_title();
    session.settle();
    EXPECT_TRUE(session.shows("settings.toml:2: 'music' is 300"));
}

} // namespace
} // namespace hopstone::testing
