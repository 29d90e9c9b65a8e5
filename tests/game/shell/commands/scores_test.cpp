#include "tests/support/desktop/live_game.hpp"
#include "tests/support/runs.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

TEST(ScoresCommand, ListsOneModeBestFirstFromTheDataHomeOnLinux) {
    const Scratch home;
    Store store(home / "hopstone", test_clock());
    for (const int points : {3, 9, 5}) {
        store_score(store, points, {.seed = 77, .played_at = 86400});
    }
    store_score(store, 100, {.table = tables::daily});
    const Json list =
        Json::parse(run_hopstone({"scores", "--json", "--limit", "2"}, {"XDG_DATA_HOME=" + home.path()}).out);
    ASSERT_EQ(list.size(), 2);
    EXPECT_EQ(list[0]["id"], 2);
    EXPECT_EQ(list[0]["mode"], "endless");
    EXPECT_EQ(list[0]["seed"], 77);
    EXPECT_EQ(list[0]["played_at"], "1970-01-02T00:00:00Z");
    EXPECT_EQ(list[1]["score"], 5);
}

TEST(ScoresCommand, KeepsNamesAsTextInATerminalAndASpreadsheet) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_score(store, 2, {.name = "=SUM(1,\"2\")"});
    store_score(store, 1, {.name = "小\x1b[2J\n明"});
    const std::string csv = run_hopstone({"scores", "--csv", "--data-dir", folder.path()}).out;
    EXPECT_THAT(csv, ::testing::HasSubstr(",\"'=SUM(1,\"\"2\"\")\","));
    EXPECT_EQ(std::count(csv.begin(), csv.end(), '\n'), 3);
    EXPECT_THAT(run_hopstone({"scores", "--data-dir", folder.path()}).out, ::testing::HasSubstr("小?[2J?明"));
}

TEST(ScoresCommand, WithNoScoresCreatesNothing) {
    const Scratch folder;
    EXPECT_EQ(run_hopstone({"scores", "--json", "--data-dir", folder / "none"}).out, "[]\n");
    EXPECT_FALSE(std::filesystem::exists(folder / "none"));
}

TEST(Export, WritesAStoredRunsReplay) {
    const Scratch folder;
    folder.write("scores.db", contents_of(SOURCE_DIR "/tests/fixtures/scores-1.db"));
    EXPECT_EQ(run_hopstone({"export", "1", folder / "run.hopreplay", "--data-dir", folder.path()}).status, 0);
    EXPECT_THAT(contents_of(folder / "run.hopreplay"), ::testing::HasSubstr("name = \"小石头\""));
    EXPECT_EQ(Json::parse(run_hopstone({"verify", folder / "run.hopreplay"}).out)["seed"], 7);
}

} // namespace
} // namespace hopstone::testing
