#include "game/match/hold_timer.hpp"
#include "tests/support/worlds.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

struct TimedWorld {
    World world = world_with({platform(0, 0, 100)});
    HoldTimer timer;
    std::vector<std::pair<Jump, Tick>> launches;

    void run_to(Millis moment) {
        for (Events events; world.tick < engine::step_of(moment); events.clear()) {
            step(world, timer.command(world), events);
            if (const auto* launched = find_event<Launched>(events)) {
                launches.emplace_back(launched->jump, world.tick - 1);
            }
        }
    }
};

TEST(HoldTimer, LaunchesOnTheStepOfTheRelease) {
    TimedWorld table;
    table.timer.press(101);
    table.timer.release(613);
    table.run_to(2000);
    EXPECT_EQ(table.launches, (std::vector<std::pair<Jump, Tick>>{{{101, 512}, 147}}));
}

TEST(HoldTimer, LosesNoClickThatFitsInOneStep) {
    TimedWorld table;
    table.timer.press(100);
    table.timer.release(102);
    table.run_to(200);
    EXPECT_EQ(table.launches.at(0).first.hold, 2);
}

TEST(HoldTimer, AButtonHeldThroughALandingChargesFromTheRest) {
    TimedWorld table;
    table.timer.press(0);
    table.timer.release(450);
    table.timer.press(500);
    table.timer.release(1500);
    table.run_to(2000);
    // The first jump is in the air for 2 × 2.5 × √30 / 50 s, which ends in step 239.
    EXPECT_EQ(table.launches.at(1).first, (Jump{0, 500}));
}

TEST(HoldTimer, IgnoresAClickInTheAirAndAReleaseAfterACancel) {
    TimedWorld table;
    table.timer.press(0);
    table.timer.release(450);
    table.timer.press(500);
    table.timer.release(700);
    table.timer.press(1500);
    table.run_to(1800);
    table.timer.cancel();
    table.timer.release(1900);
    table.run_to(3000);
    EXPECT_EQ(table.launches.size(), 1U);
}

TEST(HoldTimer, EdgesThatArriveLateKeepTheirHoldAndCanBeScripted) {
    TimedWorld table;
    table.run_to(130);
    table.timer.press(100);
    table.run_to(700);
    table.timer.release(600);
    table.run_to(2000);
    const auto [jump, step] = table.launches.at(0);
    EXPECT_EQ(jump.hold, 500);
    EXPECT_EQ(step, engine::step_of(700));
    EXPECT_EQ(step, engine::step_of(jump.wait + jump.hold));
}

} // namespace
} // namespace hopstone::testing
