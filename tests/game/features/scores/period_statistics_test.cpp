#include "game/features/scores/period_statistics.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

class PeriodStatistics : public ::testing::Test {
protected:
    /// It has a jump for each point, and all but the last landed.
    void add(int points, Day day, Timestamp time, Table table = tables::endless) {
        RunEntry run{.table = table, .played_at = time, .day = day};
        run.score.jumps = points;
        run.score.landings = points - 1;
        run.score.longest_streak = points / 10;
        store_score(store, points, run);
    }

    Scratch folder;
    Store store{folder.path(), test_clock()};
};

TEST_F(PeriodStatistics, CountOnlyThatTablesRunsOnThoseDays) {
    add(500, 9, 1);
    add(30, 12, 3);
    add(10, 10, 2);
    add(600, 13, 4);
    add(700, 11, 5, tables::daily);
    const Statistics found = statistics_between(store, {}, 10, 12);
    EXPECT_EQ(found.runs, 2);
    EXPECT_EQ(found.points, 40);
    EXPECT_EQ(found.jumps, 40);
    EXPECT_EQ(found.landings, 38);
    EXPECT_EQ(found.longest_streak, 3);
    EXPECT_EQ(found.best, 30);
    EXPECT_EQ(found.recent_scores, (std::vector{10, 30}));
}

TEST_F(PeriodStatistics, ChartOnlyTheLatestScoresOfABusyDay) {
    const int runs = Store::recent_runs + 2;
    for (int number = 1; number <= runs; ++number) {
        add(number, 10, number);
    }
    const Statistics found = statistics_between(store, {}, 10, 10);
    EXPECT_EQ(found.runs, runs);
    EXPECT_EQ(found.recent_scores.front(), 3);
    EXPECT_EQ(found.recent_scores.back(), runs);
}

} // namespace
} // namespace hopstone::testing
