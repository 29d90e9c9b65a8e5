#include "tests/support/played_runs.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

TEST(Daily, IsNumberedFromItsFirstDay) {
    EXPECT_EQ(daily_number(day_of({2026, 12, 25}).value()), 1);
}

class DailyTries : public ::testing::Test {
protected:
    DailyTries() {
        play(today - 4, 1, journey_rules);
        play(today - 2, 1, classic_rules);
        play(today - 1, 30, journey_rules);
        play(today - 1, 50, journey_rules, tables::assisted);
        play(today - 3, 1, journey_rules, tables::endless);
        store.keep_medals(today - 1, {{20, 50, 51}});
        done = count_all_runs(store);
    }

    void play(Day day, int points, const Ruleset& rules, const Table& table = tables::daily) {
        store_score(store, points, {.table = table, .rules = rules.number, .seed = daily_seed(day, rules), .day = day});
    }

    const Day today = first_daily + 10;
    Scratch folder;
    Store store{folder.path(), test_clock()};
    Achievements done;
};

TEST_F(DailyTries, MakeAStreakUntilADayIsMissed) {
    EXPECT_EQ(done.streak_up_to(today), 2);
    EXPECT_EQ(done.streak_up_to(today + 1), 0);
}

TEST_F(DailyTries, AreCountedWithOrWithoutAssists) {
    EXPECT_EQ(done.tries_on(today - 1), 2);
}

TEST_F(DailyTries, EarnTheMedalOfTheirBestScore) {
    EXPECT_EQ(done.medal_on(today - 1), 2);
    EXPECT_EQ(done.amount_of(Deed::silvers), 1);
    EXPECT_EQ(done.amount_of(Deed::golds), 0);
}

} // namespace
} // namespace hopstone::testing
