#include "game/shell/warm_up.hpp"

#include "game/sim/generator/adventure/road.hpp"
#include "game/store/file/store_copies.hpp"
#include "game/store/maintenance.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

// New rules, or a new title, could leave its holds jumping nowhere, and only a slow phone would show it.
TEST(WarmUp, PlaysARunUntilItIsPackedAndBackedUpAndThenPassesAGate) {
    const Scratch folder;
    const FakeClock clock;
    warm_up_run({.assets = ASSETS_DIR, .data = folder.path()}, clock);

    Store store(folder.path(), clock);
    const std::vector<RunEntry> runs = store.select_runs("ORDER BY id");
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_TRUE(runs[0].finished);
    EXPECT_EQ(runs[0].score.jumps, 8);
    EXPECT_EQ(runs[0].score.landings, 7);
    EXPECT_TRUE(runs_to_pack(store).empty());
    EXPECT_TRUE(has_backup(folder.path()));
    EXPECT_EQ(runs[1].table, tables::adventure);
    EXPECT_GT(runs[1].platform, platforms_each_road_land);
}

TEST(WarmUp, TheTitleStoresNoRun) {
    const Scratch folder;
    const FakeClock clock;
    warm_up_title({.assets = ASSETS_DIR, .data = folder.path()}, clock);

    EXPECT_TRUE(StoreFile::exists_in(folder.path()));
    EXPECT_TRUE(Store(folder.path(), clock).select_runs("").empty());
}

} // namespace
} // namespace hopstone::testing
