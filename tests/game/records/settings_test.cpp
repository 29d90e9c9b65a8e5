#include "game/records/settings.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

TEST(Settings, AsPeopleTypeThemReadLikeCleanOnes) {
    const auto loaded =
        parse_settings("\xef\xbb\xbf"
                       "format = 1\r\n\r\n  music=30.0 # quiet\r\ncharge = 'Toggle'\r\nkey_jump = \"J\"",
                       "s");
    Settings expected;
    expected.music = 30;
    expected.charge = ChargeStyle::toggle;
    expected.keys[0] = "j";
    EXPECT_EQ(loaded.settings, expected);
    EXPECT_THAT(loaded.complaints, ::testing::IsEmpty());
}

TEST(Settings, AMistakeIsNamedAndCostsOneSetting) {
    for (const std::string line : {"music = 300", "music = loud", "music = 0,5", "vsync = \"yes\"", "charge = \"tap\"",
                                   "musci = 3", "pad_jump = \"space\"", "name = \"open"}) {
        const auto loaded = parse_settings("format = 1\n" + line + "\neffects = 10\n", "s");
        EXPECT_EQ(loaded.settings, Settings{.effects = 10}) << line;
        ASSERT_EQ(loaded.complaints.size(), 1) << line;
        EXPECT_THAT(loaded.complaints[0], ::testing::StartsWith("s:2: "));
        EXPECT_THAT(loaded.complaints[0], ::testing::HasSubstr(line.substr(0, line.find(' '))));
    }
}

TEST(Settings, SavingKeepsThePlayersOwnLines) {
    const Scratch folder;
    const std::string typed = "format = 1\r\n# mine\r\nmusic = 300\r\nodd = 1\r\n";
    folder.write("settings.toml", typed + "effects = 10");
    const SettingsFile file(folder.path());
    const Settings before = file.load().settings;
    Settings after = before;
    after.effects = 20;
    after.name = "小\"明";
    file.save(before, after);
    EXPECT_THAT(contents_of(folder / "settings.toml"), ::testing::StartsWith(typed + "effects = 20\r\n"));
    EXPECT_EQ(file.load().settings, after);
}

TEST(Settings, AreReplacedWholeAndNeverWrittenInPlace) {
    const Scratch folder;
    std::filesystem::create_hard_link(folder.write("settings.toml", "format = 1\n"), folder / "old");
    SettingsFile(folder.path()).save({}, {.music = 0});
    EXPECT_EQ(contents_of(folder / "old"), "format = 1\n");
    EXPECT_EQ(SettingsFile(folder.path()).load().settings.music, 0);
}

TEST(Settings, FromANewerVersionAreLeftAlone) {
    const Scratch folder;
    folder.write("settings.toml", "format = 2\nmusic = 1\n");
    const SettingsFile file(folder.path());
    EXPECT_THAT(file.load().complaints.at(0), ::testing::HasSubstr("newer"));
    EXPECT_THROW(file.save({}, {.music = 0}), std::runtime_error);
    EXPECT_EQ(contents_of(folder / "settings.toml"), "format = 2\nmusic = 1\n");
}

TEST(Settings, OfTheFirstFormatStillRead) {
    const auto loaded = parse_settings(contents_of(SOURCE_DIR "/tests/fixtures/settings-1.toml"), "s");
    EXPECT_THAT(loaded.complaints, ::testing::IsEmpty());
    EXPECT_EQ(loaded.settings.name, "小石头");
}

} // namespace
} // namespace hopstone::testing
