#include "tests/support/courses.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

TEST(Arguments, ABadFlagOrFileGetsStatusTwoAndItsCause) {
    const Scratch folder;
    const std::string bad = folder.write("bad.toml", replaced(one_jump_course, "par", "pra"));
    const std::vector<std::pair<Strings, std::string>> cases{
        {{"--sede", "1"}, "--sede"},
        {{"--seed", "-1"}, "--seed"},
        {{"--seed", "99999999999999999999"}, "--seed"},
        {{"--seed", "-18446744073709551615"}, "a code like J4K7Q2M, or a whole number"},
        {{"--max-fps", "0x10"}, "--max-fps: '0x10' is not a whole number"},
        {{"--max-fps", "10001"}, "10000"},
        {{"--log", ""}, "--log: the path is empty"},
        {{"--size", "big"}, "1280x720"},
        {{"--size", "0x0"}, "--size"},
        {{"--max-fps", "fast"}, "--max-fps"},
        {{"--mode", "golf"}, "endless,daily"},
        {{"--lang", "xx"}, "ko, pt-BR, ru"},
        {{"--log", folder / "no/such/log"}, "no/such/log"},
        {{"--course", bad}, "bad.toml:3: unknown key 'pra'"},
        {{"sim"}, "--seed"},
        {{"sim", "--seed", "J12"}, "a code like J4K7Q2M"},
        {{"sim", "--seed", "R000001"}, "newer version"},
        {{"--seed", "8000000000000001"}, "newer version"},
        {{"sim", "--seed", "1", "--rules", "8"}, "--rules"},
        {{"--mode", "daily", "--rules", "1"}, "--rules"},
        {{"sim", "--seed", "1", "--holds", "400,,500"}, "--holds"},
        {{"sim", "--seed", "1", "--jitter", "nan"}, "--jitter"},
        {{"trace", bad, "--seconds", "-1"}, "--seconds"},
        {{"check", folder / "absent"}, "absent: cannot read"},

        {{"check", folder.path()}, "directory"},
        {{"verify", bad}, "not a replay"},
        {{"replay", bad}, "not a replay"},
        {{"export", "9", folder / "out"}, "no run"},
        {{"scores", "--json", "--csv"}, "--csv"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Finished result = run_hopstone(arguments);
        EXPECT_EQ(result.status, 2) << cause;
        EXPECT_THAT(result.err, ::testing::HasSubstr(cause));
        EXPECT_EQ(result.out, "");
    }
}

TEST(Arguments, OnLinuxADeviceIsNamedAsSuch) {
    EXPECT_THAT(run_hopstone({"check", "/dev/zero"}).err, ::testing::HasSubstr("a pipe or a device"));
}

TEST(Arguments, ALeadingZeroDoesNotMeanOctal) {
    EXPECT_THAT(run_hopstone({"sim", "--seed", "010"}).out, ::testing::HasSubstr(R"("seed":10,)"));
    EXPECT_THAT(run_hopstone({"sim", "--seed", "000"}).out, ::testing::HasSubstr(R"("seed":0,)"));
}

TEST(Arguments, EveryCommandHasHelp) {
    for (const char* command : {"sim", "trace", "check", "scores", "export", "replay", "verify"}) {
        const Finished result = run_hopstone({command, "--help"});
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.out, ::testing::HasSubstr(std::string("hopstone ") + command));
    }
}

TEST(Arguments, VersionIsTheLatestInTheChangelog) {
    const std::string changelog = contents_of(SOURCE_DIR "/CHANGELOG.md");
    const std::size_t begin = changelog.find("\n## ") + 4;
    const std::string version = changelog.substr(begin, changelog.find('\n', begin) - begin);
    EXPECT_EQ(run_hopstone({"--version"}).out, "Hopstone " + version + "\n");
}

TEST(Playing, OnLinuxWithNoDisplayIsRefusedPlainly) {
    const Finished result = run_hopstone({});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, ::testing::HasSubstr("no display"));
}

} // namespace
} // namespace hopstone::testing
