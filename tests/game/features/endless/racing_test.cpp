#include "game/sim/sharing/challenge.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using Racing = InGame;

TEST_F(Racing, ARaceAgainstOnesOwnGhostEndsInAVerdict) {
    const int first = play({.seed = 7}, 1);
    EXPECT_FALSE(session.shows("your ghost"));
    const int second = play({.seed = 7}, 2);
    EXPECT_TRUE(session.shows("You beat your ghost by " + std::to_string(second - first)));
    play({.seed = 7}, 0);
    EXPECT_TRUE(session.shows("You lost to your ghost by " + std::to_string(second)));
}

TEST_F(Racing, ARaceThatIsContinuedHasItsGhostAndItsVerdict) {
    Replay blue = recorded_run(7, 3);
    blue.name = "Blue";
    open(route::Race{challenge_of(blue), false});
    session.hold("space", 700);
    session.run_until("land");
    session.tap("escape");
    session.click("Title");
    session.click("Continue · 2");
    EXPECT_TRUE(session.shows("Blue"));
    session.hold("space", 300);
    session.run_until("over");
    session.settle();
    EXPECT_TRUE(session.shows("You lost to Blue by " + std::to_string(blue.score - 2)));
}

TEST_F(Racing, ARunOnAPlayedSeedThatIsContinuedHasItsGhost) {
    const int first = play({.seed = 7}, 2);
    session.click("Play again");
    session.hold("space", 700);
    session.run_until("land");
    session.tap("escape");
    session.click("Title");
    session.click("Continue · 2");
    EXPECT_TRUE(session.shows("your ghost " + std::to_string(first)));
}

} // namespace
} // namespace hopstone::testing
