#include "engine/platform/buttons.hpp"
#include "game/files/settings.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace hopstone::testing {
namespace {

/// What a file holds after the music is changed to 5.
std::string with_quiet_music(const std::string& typed) {
    const Scratch folder;
    const std::string path = folder.write("settings.toml", typed);
    SettingsFile(folder.path()).save({}, {.music = 5});
    return contents_of(path);
}

std::string any_of_these(std::vector<std::string> choices) {
    return *rc::gen::elementOf(std::move(choices));
}

/// Up to three entries, some of which only look as if they set the music.
std::string other_entries(const std::string& prefix) {
    std::string text;
    for (int left = *rc::gen::inRange(0, 4); left > 0; --left) {
        const std::string key = prefix + std::to_string(left);
        text += any_of_these({"\n", "# music = 1 跳\n", key + " = '''\nmusic = 2\n[跳]'''\n", key + ".music = 3\n",
                              key + " = [\n  [1], # 跳\n]\n", key + " = { music = 4 }\n", "'跳" + key + "' = 1\n"});
    }
    return text;
}

std::string with_endings(const std::string& text, const std::string& ending) {
    std::string changed;
    for (const char byte : text) {
        changed += byte == '\n' ? ending : std::string(1, byte);
    }
    return changed;
}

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

TEST(Settings, AKeyThatDoesNotExistIsNamedAndLeavesTheUsualOne) {
    const auto loaded =
        parse_settings("key_pause = 'Left Shift'\nkey_jump = 'nosuchkey'\npad_up = 'pad_z'\nkey_up = ','\n", "s",
                       engine::is_button_name);
    EXPECT_EQ(loaded.settings.keys, (Bindings{"space", "return", "left shift", "r", ",", "s", "a", "d"}));
    EXPECT_THAT(loaded.complaints, ::testing::ElementsAre(::testing::StartsWith("s:2: 'key_jump' is \"nosuchkey\""),
                                                          ::testing::StartsWith("s:3: 'pad_up'")));
    for (const Bindings& usual : {Settings{}.keys, Settings{}.pad}) {
        EXPECT_TRUE(std::ranges::all_of(usual, engine::is_button_name));
    }
}

TEST(Settings, TwoActionsOnOneKeyAreNamedByTheLineThatWasWritten) {
    EXPECT_THAT(
        parse_settings("\nkey_pause = 'space'", "s").complaints,
        ::testing::ElementsAre("s:2: 'key_jump' and 'key_pause' are both \"space\", so 'key_pause' does nothing"));
    EXPECT_THAT(parse_settings("\n\nkey_jump = 'P'", "s").complaints,
                ::testing::ElementsAre(::testing::StartsWith("s:3: ")));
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

RC_GTEST_PROP(Settings, ChangingOneValueKeepsEveryOtherByte, ()) {
    const std::string ending = any_of_these({"\n", "\r\n"});
    std::string above = any_of_these({"", "\xef\xbb\xbf"});
    above += other_entries("above");
    above += any_of_these({"music", "  music", "\t'music'", "\"music\"", R"("mu\u0073ic")"});
    above += any_of_these({"=", " = ", "\t=   "});
    const std::string value =
        any_of_these({"30", "+3_0", "0x1e", "3e1", "30.0", "7", "inf", "true", "\"跳😀 # é\"", "''", "'''\n跳\n石'''",
                      "[]", "[1,\n '跳' ]", "[{ a = 1 }]", "{ '跳' = 1 }", "1979-05-27", "1979-05-27 07:32:00Z"});
    std::string below = any_of_these({"", " ", "# 跳", "\t # music = 30"});
    if (*rc::gen::arbitrary<bool>()) {
        below += "\n" + other_entries("below");
        below += any_of_these({"", "[mine]\nmusic = 6", "[[mine.too]]\nmusic = 6\n"});
    }
    RC_ASSERT(with_quiet_music(with_endings(above + value + below, ending)) ==
              with_endings(above + "5" + below, ending));
}

RC_GTEST_PROP(Settings, ANewKeyIsOneMoreLineAtTheTopLevel, ()) {
    const std::string ending = any_of_these({"\n", "\r\n"});
    std::string text = any_of_these({"", "\xef\xbb\xbf"});
    text += other_entries("above") + "\n";
    text += any_of_these({"", "[mine]\nmusic = 6", "[[mine]]\nmusic = 6\n", "[a.b]\n[a]\nc = 1\n"});
    const std::string typed = with_endings(text, ending);
    const std::string saved = with_quiet_music(typed);
    RC_ASSERT(replaced(saved, "music = 5" + ending, "") == typed);
    RC_ASSERT(parse_settings(saved, "s").settings.music == 5);
}

TEST(Settings, ANewKeyFollowsTheOthersAndLeavesATableItsComment) {
    EXPECT_EQ(with_quiet_music("effects = 1 # low\n\n# mine\n[extra]\n"),
              "effects = 1 # low\nmusic = 5\n\n# mine\n[extra]\n");
    EXPECT_EQ(with_quiet_music("effects = 1"), "effects = 1\nmusic = 5\n");
    EXPECT_EQ(with_quiet_music("# mine"), "# mine\nmusic = 5\n");
    EXPECT_EQ(with_quiet_music(""), "music = 5\n");
}

TEST(Settings, ThatCannotBeReadAreNamedAndLeftWhole) {
    const std::string utf16("\xff\xfem\0=\0001\0\r\0\n\0", 12);
    for (const std::string& typed :
         std::vector<std::string>{utf16, "name = \"\xd0\xa1\xc3\xf7\"\n", "effects = loud\n", "music = 1\nmusic = 2\n",
                                  "a = [\n1,\n", "[music]\na = 1\n"}) {
        const Scratch folder;
        const std::string path = folder.write("settings.toml", typed);
        const SettingsFile file(folder.path());
        EXPECT_THAT(file.load().complaints, ::testing::Contains(::testing::StartsWith(path))) << typed;
        EXPECT_THAT([&] { file.save({}, {.music = 5}); },
                    ::testing::ThrowsMessage<std::runtime_error>(::testing::StartsWith(path)));
        EXPECT_EQ(contents_of(path), typed);
    }
    EXPECT_THAT(parse_settings(utf16, "s").complaints, ::testing::ElementsAre(::testing::HasSubstr("UTF-16")));
}

TEST(Settings, KeepTheirPermissionsAndTheirLink) {
    namespace fs = std::filesystem;
    const Scratch folder;
    const std::string target = folder.write("dotfiles/hopstone.toml", "music = 1\n");
    const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(target, owner_only);
    fs::create_hard_link(target, folder / "old");
    fs::create_symlink("dotfiles/hopstone.toml", folder / "settings.toml");
    SettingsFile(folder.path()).save({}, {.music = 5});
    EXPECT_TRUE(fs::is_symlink(folder / "settings.toml"));
    EXPECT_EQ(contents_of(target), "music = 5\n");
    EXPECT_EQ(fs::status(target).permissions(), owner_only);
    EXPECT_EQ(contents_of(folder / "old"), "music = 1\n");
}

TEST(Settings, TheFirstSaveListsThemAll) {
    const Scratch folder;
    const SettingsFile file(folder / "new");
    file.save({}, {.music = 5});
    EXPECT_THAT(contents_of(folder / "new/settings.toml"), ::testing::HasSubstr("\npad_right = \"pad_dpright\"\n"));
    EXPECT_EQ(file.load().settings, Settings{.music = 5});
    EXPECT_THAT(file.load().complaints, ::testing::IsEmpty());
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
