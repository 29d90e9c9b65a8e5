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
    TimedWorld timed;
    timed.timer.press(101);
    timed.timer.release(613);
    timed.run_to(2000);
    EXPECT_EQ(timed.launches, (std::vector<std::pair<Jump, Tick>>{{{101, 512}, 147}}));
}

TEST(HoldTimer, LosesNoClickThatFitsInOneStep) {
    TimedWorld timed;
    timed.timer.press(100);
    timed.timer.release(102);
    timed.run_to(200);
    EXPECT_EQ(timed.launches.at(0).first.hold, 2);
}

TEST(HoldTimer, AButtonHeldThroughALandingChargesFromTheRest) {
    TimedWorld timed;
    timed.timer.press(0);
    timed.timer.release(450);
    timed.timer.press(500);
    timed.timer.release(1500);
    timed.run_to(2000);
    // The first jump is in the air for 2 × 2.5 × √30 / 50 s, which ends in step 239.
    EXPECT_EQ(timed.launches.at(1).first, (Jump{0, 500}));
}

TEST(HoldTimer, IgnoresAClickInTheAir) {
    TimedWorld timed;
    timed.timer.press(0);
    timed.timer.release(450);
    timed.timer.press(500);
    timed.timer.release(700);
    timed.run_to(3000);
    EXPECT_EQ(timed.launches.size(), 1U);
}

TEST(HoldTimer, IgnoresAReleaseAfterACancel) {
    TimedWorld timed;
    timed.timer.press(0);
    timed.timer.release(450);
    timed.timer.press(1500);
    timed.run_to(1800);
    timed.timer.cancel();
    timed.timer.release(1900);
    timed.run_to(3000);
    EXPECT_EQ(timed.launches.size(), 1U);
}

TEST(HoldTimer, EdgesThatArriveLateKeepTheirHoldAndCanBeScripted) {
    TimedWorld timed;
    timed.run_to(130);
    timed.timer.press(100);
    timed.run_to(700);
    timed.timer.release(600);
    timed.run_to(2000);
    const auto [jump, step] = timed.launches.at(0);
    EXPECT_EQ(jump.hold, 500);
    EXPECT_EQ(step, engine::step_of(700));
    EXPECT_EQ(step, engine::step_of(jump.wait + jump.hold));
}

} // namespace
} // namespace hopstone::testing
