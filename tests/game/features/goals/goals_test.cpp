#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using GoalsInPlay = InGame;

TEST_F(GoalsInPlay, ANewcomerSeesNoGoalsAndThenEarnsABall) {
    open_title();
    EXPECT_FALSE(session.shows("Rank"));
    land_and_fall(4);
    EXPECT_TRUE(session.shows("Rank 1 earned"));
    EXPECT_TRUE(session.shows("Sprout is yours"));
    session.click("Wear it");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::sprout);
    session.click("Title");
    EXPECT_TRUE(session.shows("Reach platform 7"));
    session.click("Rank 2");
    session.click("Pip");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::pip);
    session.click("Rank 20");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::pip);
}

} // namespace
} // namespace hopstone::testing
