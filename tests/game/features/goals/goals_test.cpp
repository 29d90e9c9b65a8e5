#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using GoalsInPlay = InGame;

TEST_F(GoalsInPlay, ANewcomerSeesNoGoalsAndThenEarnsABall) {
    open_title();
    EXPECT_FALSE(session.shows("Rank"));
    land_and_fall(4);
    EXPECT_TRUE(session.shows("Rank 1 earned"));
    EXPECT_TRUE(session.shows("Yours now: Sprout"));
    session.click("Wear it");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::sprout);
    session.click("Title");
    session.use("goals");
    EXPECT_TRUE(session.shows("Towards rank 2"));
    session.click("Pip");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::pip);
    session.click("At rank 20");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::pip);
}

TEST_F(GoalsInPlay, ARunCountsAsItEndsForWhatItsStoredReplayWould) {
    play({.seed = 2000000000000003}, 12);
    const auto counted = session.ask([](Store& store) { return store.achievements().ledger.amounts(); });
    const auto counted_again = session.ask([](Store& store) {
        store.file().use(forget_ledger);
        store.count_runs(1);
        return store.achievements().ledger.amounts();
    });
    EXPECT_GT(counted.at(std::string(name_of(Deed::quick))), 0);
    EXPECT_EQ(counted, counted_again);
}

TEST_F(GoalsInPlay, AGoalIsAnnouncedOnceAtTheLandingThatMeetsIt) {
    start();
    Pilot pilot(session, 7);
    pilot.land(1);
    session.run_for(200);
    EXPECT_TRUE(session.shows("Goal met: Land on a gold mark"));
    session.run_for(4000);
    pilot.land(1);
    session.run_for(200);
    EXPECT_FALSE(session.shows("Goal met"));
}

TEST_F(GoalsInPlay, AGoalsAnnouncementGivesWayToAnyOtherNotice) {
    start();
    Pilot(session, 7).land(1);
    session.game.notify("Something is wrong");
    session.run_for(200);
    EXPECT_TRUE(session.shows("Something is wrong"));
}

TEST_F(GoalsInPlay, TheResultCardShowsOnlyTheNearestGoal) {
    play({.seed = 7}, 2);
    EXPECT_TRUE(session.shows("Score 8 in one run"));
    EXPECT_FALSE(session.shows("Reach platform 3"));
}

TEST_F(GoalsInPlay, ThePauseCardShowsTheOpenGoals) {
    start();
    session.tap("escape");
    EXPECT_TRUE(session.shows("Towards rank 1"));
    EXPECT_TRUE(session.shows("Reach platform 3"));
}

TEST_F(GoalsInPlay, ThePauseCardCountsTheRunSoFarButNotAJumpInTheAir) {
    start();
    Pilot(session, 7).land(1);
    session.tap("escape");
    EXPECT_TRUE(session.shows("1/3"));
    session.click("Resume");
    session.run_for(500);
    session.hold("mouse_left", 656); // The middle of this seed's second window.
    session.run_for(100);
    session.tap("escape");
    EXPECT_TRUE(session.shows("1/3"));
    session.click("Resume");
    session.run_for(3000);
    session.tap("escape");
    EXPECT_TRUE(session.shows("2/3"));
}

TEST(ShippedGoals, NeedNoDodge) {
    for (const Rank& rank : load_ranks(ASSETS_DIR "/goals.toml")) {
        for (const Target& goal : rank.goals) {
            EXPECT_NE(goal.deed, Deed::dodge_seconds);
        }
    }
}

TEST(ShippedGoals, ThatWereMetInDodgeStayMet) {
    const std::vector<Rank> ranks = load_ranks(ASSETS_DIR "/goals.toml");
    for (const auto& [rank, seconds] : {std::pair{6U, 8}, {15U, 20}}) {
        for (const int survived : {seconds - 1, seconds}) {
            Achievements done;
            done.ledger.note(Deed::dodge_seconds, survived);
            EXPECT_EQ(done.meets(ranks.at(rank - 1).goals[0]), survived == seconds) << rank;
        }
    }
}

} // namespace
} // namespace hopstone::testing
