#include "engine/data/file.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/desktop/live_game.hpp"
#include "tests/support/played_runs.hpp"
#include "tests/support/process.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

TEST(AdventureSim, StopsAtTheSummitWithFiveCharmsAndItsReplayVerifies) {
    const Scratch folder;
    const Json run = Json::parse(run_hopstone({"sim", "--mode", "adventure", "--grade", "4", "--seed", "12",
                                               "--autoplay", "500", "--record", folder / "run.hopreplay"})
                                     .out);
    EXPECT_EQ(run["seed"], 6000000000000012U);
    EXPECT_EQ(run["grade"], 4);
    EXPECT_EQ(run["jumps"].size(), 90U);
    EXPECT_EQ(run["charms"].size(), 5U);
    EXPECT_EQ(run["finished"], true);
    const Json verdict = Json::parse(run_hopstone({"verify", folder / "run.hopreplay"}).out);
    EXPECT_EQ(verdict["valid"], true);
    EXPECT_EQ(verdict["mode"], "adventure");
}

TEST(AdventureSim, GoesOnAfterAMissWhileThereAreHearts) {
    const Json run =
        Json::parse(run_hopstone({"sim", "--mode", "adventure", "--seed", "12", "--holds", "180,180,180,180"}).out);
    EXPECT_EQ(run["jumps"].size(), 3U);
    EXPECT_EQ(run["hearts"], 0);
    EXPECT_EQ(run["finished"], false);
}

TEST(AdventureOptions, ThatDisagreeAreRefusedWithTheCause) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> refusals{
        {{"sim", "--mode", "adventure", "--seed", "1000000000"}, "a number below 1000000000"},
        {{"sim", "--grade", "2", "--seed", "K000001"}, "a code of its own grade"},
        {{"sim", "--mode", "endless", "--seed", "K000001"}, "endless is not played under rules 3"},
        {{"--mode", "practice", "--seed", "K000001"}, "practice is not played under rules 3"},
        {{"--mode", "dodge", "--grade", "2"}, "it goes with --mode adventure"},
        {{"scores", "--grade", "2"}, "it goes with --mode adventure"},
        {{"--grade", "6"}, "--grade"}};
    for (const auto& [arguments, cause] : refusals) {
        EXPECT_THAT(run_hopstone(arguments).err, ::testing::HasSubstr(cause));
    }
}

TEST(AdventureData, ScoresCampsAndSummitsTravelInAnExport) {
    const Scratch folder;
    engine::make_folder(folder / "from");
    for (const Road& road : {Road{2, 1}, Road{3, 1}, Road{1, 1, 5}}) {
        RunDraft run = draft_of(recorded_adventure(road, 0, 17));
        run.entry.finished = true;
        Store(folder / "from", test_clock()).save(run);
    }
    run_hopstone({"export-data", folder / "all.hopdata", "--data-dir", folder / "from"});
    run_hopstone({"import-data", folder / "all.hopdata", "--data-dir", folder / "to"});
    const auto rows = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"scores", "--mode", "adventure", "--json", "--data-dir", folder / "to"});
        return Json::parse(run_hopstone(options).out).size();
    };
    EXPECT_EQ(rows({}), 2U);
    EXPECT_EQ(rows({"--grade", "3"}), 1U);
    Store imported(folder / "to", test_clock());
    const Achievements done = count_all_runs(imported);
    EXPECT_EQ(done.camp_at(2), 1);
    EXPECT_TRUE(done.has_summit(1));
}

} // namespace
} // namespace hopstone::testing
