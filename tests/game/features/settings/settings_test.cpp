#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using SettingsScreen = AtTitle;

TEST_F(SettingsScreen, ASettingAppliesAtOnceAndIsThereNextTime) {
    session.click("Settings");
    session.click("Language");
    EXPECT_TRUE(session.shows("Optionen"));
    EXPECT_TRUE(session.shows("de.toml"));
    EXPECT_EQ(Session(folder.path()).game.words()["menu.settings"], "Optionen");
}

TEST_F(SettingsScreen, ARemappedKeyJumpsAndThePromptNamesIt) {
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

TEST(Language, FollowsTheLocale) {
    const Scratch folder;
    EXPECT_EQ(Session(folder.path(), {"tlh", "zh", "en"}).game.words()["menu.settings"], "设置");
    EXPECT_EQ(Session(folder.path(), {"tlh"}).game.words()["menu.settings"], "Settings");
}

TEST(Language, ThatIsNewNeedsOnlyItsFile) {
    const Scratch folder;
    folder.write("assets/goals.toml", contents_of(ASSETS_DIR "/goals.toml"));
    folder.write("assets/languages/en.toml", contents_of(ASSETS_DIR "/languages/en.toml"));
    folder.write("assets/languages/eo.toml", "format = 1\n[menu]\nsettings = \"Agordoj\"\n");
    FakeHost host;
    host.locale = {"eo"};
    EXPECT_EQ(Game(host, test_clock(), {folder / "assets", folder.path()}, engine::Executor::Threading::slices)
                  .words()["menu.settings"],
              "Agordoj");
}

TEST(BadSetting, IsNamedOnTheScreen) {
    const Scratch folder;
    folder.write("settings.toml", "format = 1\nmusic = 300\n");
    Session session(folder.path());
    session.game.go(route::Title{});
    session.settle();
    EXPECT_TRUE(session.shows("settings.toml:2: 'music' is 300"));
}

} // namespace
} // namespace hopstone::testing
