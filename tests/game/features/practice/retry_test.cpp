#include "game/features/practice/practice_match.hpp"
#include "game/sim/rulesets/daily.hpp"
#include "tests/support/game/in_game.hpp"
#include "tests/support/played_runs.hpp"

namespace hopstone::testing {
namespace {

/// On seed 7, a first hold of 491 to 908 ms lands.
class TryThatJump : public InGame {
protected:
    void miss_first_jump() {
        start();
        jump(453, "over");
    }

    void jump(Millis hold, const std::string& until) {
        session.hold("mouse_left", hold);
        session.run_until(until);
        session.run_for(1000);
    }

    std::vector<RunEntry> stored_runs() {
        return session.ask([](Store& store) { return store.select_runs("ORDER BY id"); });
    }
};

TEST_F(TryThatJump, IsReadyInTheFrameOfThePressWithNoWorkInTheBackground) {
    miss_first_jump();
    session.pointer = session.place_of_id("retry");
    session.slices_each_frame = 0;
    const int readies = session.host.count("ready");
    session.press("mouse_left");
    session.release("mouse_left");
    EXPECT_EQ(session.host.last("start", "mode"), "retry");
    EXPECT_EQ(session.host.count("ready"), readies + 1);
}

TEST_F(TryThatJump, HasTheSameWindowAgainAndAgain) {
    miss_first_jump();
    session.use("retry");
    EXPECT_TRUE(session.shows("lands from 491 to 908 ms"));
    jump(490, "miss");
    EXPECT_TRUE(session.shows("1 ms short"));
    jump(491, "land");
    jump(908, "land");
    jump(909, "miss");
    EXPECT_TRUE(session.shows("1 ms long"));
    EXPECT_TRUE(session.shows("Try 5"));
    EXPECT_TRUE(session.shows("2 landed"));
}

TEST_F(TryThatJump, GoesBackToTheSameCardAndStoresNothing) {
    const int score = play({.seed = journey_seed(7)}, 3);
    const std::vector<RunEntry> before = stored_runs();
    session.use("retry");
    for (const Millis hold : {500, 700, 900}) {
        session.hold("mouse_left", hold);
        session.run_for(2500);
    }
    session.tap("escape");
    EXPECT_EQ(session.screen(), "result");
    EXPECT_EQ(stored_runs(), before);
    EXPECT_EQ(session.table(tables::endless), std::vector{score});
    EXPECT_EQ(session.host.count("over"), 1);
}

TEST_F(TryThatJump, LeavesAFirstTryAtTheDailyAFirstTry) {
    play({.mode = &mode_named("daily")}, 1);
    session.use("retry");
    session.hold("mouse_left", 700);
    session.run_for(3000);
    session.use("pause");
    EXPECT_EQ(session.screen(), "result");
    EXPECT_EQ(session.ask(count_all_runs).tries_on(test_day), 1);
}

TEST_F(TryThatJump, IsOfferedAfterARace) {
    play(setup_to_race({std::make_shared<const Replay>(recorded_run(journey_seed(3), 2))}), 1);
    session.use("retry");
    EXPECT_EQ(session.host.last("start", "mode"), "retry");
}

TEST_F(TryThatJump, IsRefusedOnAFriendsDailyUntilThePlayerHasHadATry) {
    const auto friends = std::make_shared<const Replay>(recorded_run(daily_seed(test_day), 2));
    open_title();
    open(route::Watch{friends});
    session.use("retry");
    EXPECT_EQ(session.screen(), "replay");
    EXPECT_TRUE(session.shows("Play today's Daily first"));

    play({.mode = &mode_named("daily")}, 1);
    open(route::Watch{friends});
    session.use("retry");
    EXPECT_EQ(session.host.last("start", "mode"), "retry");
}

TEST_F(TryThatJump, TakesAnyJumpOfAReplayFromTheViewer) {
    const auto replay = std::make_shared<const Replay>(recorded_run(journey_seed(12), 4));
    EndlessRun run = run_on(journey_seed(12));
    run.repeat(replay->jumping().jumps.at(0));
    run.repeat(replay->jumping().jumps.at(1));
    const Window third = JumpSolver(run.world()).window(replay->jumping().jumps.at(2).jump.wait).value();

    open_title();
    open(route::Watch{replay});
    session.use("play");
    while (!session.shows("Jump 3")) {
        session.use("next");
    }
    EXPECT_TRUE(session.shows(fmt::format("lands from {} to {} ms", third.first, third.last)));
    session.use("retry");
    jump(third.first - 7, "miss");
    EXPECT_TRUE(session.shows("7 ms short"));
}

TEST(SingleJump, HasNothingOfTheCourseBeyondIt) {
    const auto replay = std::make_shared<const Replay>(recorded_run(journey_seed(7), 14));
    for (std::size_t number = 0; number < 14; ++number) {
        const RecordedJump recorded = recorded_jump(replay, number).value();
        const int furthest = recorded.at_rest.platform() + (long_shot_on_offer(recorded.at_rest) != nullptr ? 2 : 1);
        const World world = single_jump(recorded);
        EXPECT_NE(platform_piece(world, furthest), nullptr);
        EXPECT_EQ(platform_piece(world, furthest + 1), nullptr);
        EXPECT_EQ(JumpSolver(world).fly(*recorded.jump).position, replay->jumping().jumps[number].outcome.position);
    }
}

TEST(RecordedJump, IsNotJudgedIfItsWaitIsNotBorneOutByItsSteps) {
    Replay forged = recorded_run(journey_seed(7), 2);
    forged.jumping().jumps.at(1).jump.wait = Millis{300} * 24 * 3600 * 1000;
    EXPECT_FALSE(recorded_jump(std::make_shared<const Replay>(forged), 1).value().jump);
}

} // namespace
} // namespace hopstone::testing
