#include "tests/support/desktop/live_game.hpp"
#include "tests/support/runs.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

class ImportData : public ::testing::Test {
protected:
    /// Makes a data file whose settings are `settings`, and imports it.
    Json import_with(const std::string& settings, const Strings& options = {}) {
        friends.write("settings.toml", settings);
        EXPECT_EQ(run_hopstone({"export-data", friends / "a.hopdata", "--data-dir", friends.path()}).status, 0);
        Strings arguments{"import-data", friends / "a.hopdata", "--data-dir", own.path()};
        arguments.insert(arguments.end(), options.begin(), options.end());
        return Json::parse(run_hopstone(arguments).out);
    }

    [[nodiscard]] std::string own_settings() const { return contents_of(own / "settings.toml"); }

    Scratch friends;
    Scratch own;
};

TEST_F(ImportData, TakesSettingsIntoAFolderThatHasNone) {
    EXPECT_EQ(import_with("name = \"Ada\"\n")["settings"], true);
    EXPECT_THAT(own_settings(), ::testing::HasSubstr("name = \"Ada\""));
}

TEST_F(ImportData, LeavesTheSettingsThatAreThere) {
    own.write("settings.toml", "name = \"Mei\"\n");
    EXPECT_EQ(import_with("name = \"Ada\"\nlanguage = \"zh\"\n")["settings"], false);
    EXPECT_EQ(own_settings(), "name = \"Mei\"\n");
}

TEST_F(ImportData, TakesSettingsWhenAsked) {
    own.write("settings.toml", "name = \"Mei\"\n");
    EXPECT_EQ(import_with("name = \"Ada\"\n", {"--settings"})["settings"], true);
    EXPECT_EQ(own_settings(), "name = \"Ada\"\n");
}

TEST_F(ImportData, NeverTakesSettingsThatCannotBeRead) {
    own.write("settings.toml", "music = 10\n");
    EXPECT_EQ(import_with("format = 99\n", {"--settings"})["settings"], false);
    EXPECT_EQ(own_settings(), "music = 10\n");
}

} // namespace
} // namespace hopstone::testing
