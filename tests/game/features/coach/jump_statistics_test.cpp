#include "game/features/coach/jump_statistics.hpp"
#include "tests/support/game/habit_player.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

/// Made-up jumps on level stone, with holds from 400 to 1,100 ms. Those of 5.3 m or more are `short_by` too short.
std::vector<NotedJump> made_up_jumps(std::uint64_t player, double error_percent, Millis short_by, int count = 300) {
    engine::Random random(player);
    std::vector<NotedJump> jumps;
    for (int made = 0; made < count; ++made) {
        const auto middle = static_cast<Millis>(random.between(400, 1100));
        const auto distance = static_cast<int>(3 + middle * 6 / 100);
        const Millis hold = std::llround(static_cast<double>(middle) * (1 + error_percent / 100 * random.normal()));
        jumps.push_back({hold - (distance >= 53 ? short_by : 0),
                         {.window = Window{middle - 150, middle + 150},
                          .distance = distance,
                          .rise = static_cast<int>(random.between(-14, 14)),
                          .platform = random.chance(0.1) ? Kind::ice : Kind::stone}});
    }
    return jumps;
}

TEST(JumpStatistics, FindTheErrorToWithinAFifthWhateverTheHabit) {
    for (const double error : {2.0, 6.0, 12.0, 20.0}) {
        for (std::uint64_t player = 0; player < 20; ++player) {
            EXPECT_NEAR(statistics_of(made_up_jumps(player, error, 40)).error_percent.value(), error, error / 5);
        }
    }
}

TEST(JumpStatistics, NameAHabitNineTimesInTen) {
    int named = 0;
    for (std::uint64_t player = 0; player < 100; ++player) {
        const std::optional<Habit> habit = statistics_of(made_up_jumps(player, 6, 40)).habit;
        named += habit && habit->group == JumpGroup::long_gaps && habit->ms < 0 ? 1 : 0;
    }
    EXPECT_GE(named, 90);
}

TEST(JumpStatistics, InventAHabitAtMostOnceInTwenty) {
    int invented = 0;
    for (std::uint64_t player = 0; player < 400; ++player) {
        invented += statistics_of(made_up_jumps(player, 12, 0)).habit ? 1 : 0;
    }
    EXPECT_LE(invented, 20);
}

TEST(JumpStatistics, AreNotThrownByAFewSlipsOfTheFinger) {
    std::vector<NotedJump> jumps = made_up_jumps(1, 5, 0);
    for (std::size_t slip = 0; slip < jumps.size(); slip += 20) {
        jumps[slip].hold = 60;
        jumps[slip].note.ending = JumpEnding::fell;
    }
    const JumpStatistics statistics = statistics_of(jumps);
    EXPECT_NEAR(statistics.error_percent.value(), 5, 1);
    EXPECT_FALSE(statistics.habit);
    EXPECT_EQ(statistics.missed, 15);
}

TEST(JumpStatistics, GiveNoAdviceFromAFewJumpsHoweverPlainTheHabit) {
    EXPECT_FALSE(statistics_of(made_up_jumps(1, 1, 100, 59)).habit);
    EXPECT_TRUE(statistics_of(made_up_jumps(1, 1, 100, 60)).habit);
}

TEST(JumpStatistics, OfNoJumpsSayNothing) {
    const JumpStatistics statistics = statistics_of({});
    EXPECT_FALSE(statistics.error_percent);
    EXPECT_TRUE(statistics.groups.empty());
}

// ./run survey habits gives the rates over many such players.
TEST(SimulatedPlayers, AreToldTheirOwnHabitAndError) {
    HabitPlayers players;
    const JumpStatistics cautious = statistics_of(players.play({.error_percent = 6, .on_long_gaps = -40}, 1, 300));
    EXPECT_EQ(cautious.habit.value().group, JumpGroup::long_gaps);
    EXPECT_NEAR(cautious.habit->ms, -40, 18);
    EXPECT_NEAR(cautious.error_percent.value(), 6, 1.2);

    const JumpStatistics late = statistics_of(players.play({.error_percent = 3, .late_on_movers = 150}, 1, 300));
    EXPECT_EQ(late.habit.value().kind, Habit::Kind::press);
    EXPECT_NEAR(late.habit->ms, 150, 60);
}

} // namespace
} // namespace hopstone::testing
