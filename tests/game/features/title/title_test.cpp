#include "game/sim/runs/verification.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using Title = AtTitle;

TEST_F(Title, TheTitlePlaysRules2AndKeepsClassicApart) {
    EXPECT_EQ(session.host.last("start", "rules"), "2");
    EXPECT_EQ(session.host.last("start", "seed"), "2000000000000007");
    Pilot pilot(session, journey_seed(7));
    pilot.land(1);
    session.run_for(500);
    EXPECT_TRUE(session.shows("Dawn Terraces"));
    pilot.fall();
    session.run_for(600);
    session.click("More");
    session.click("Copy result");
    EXPECT_TRUE(session.host.clipboard.ends_with("on seed J000007"));
    EXPECT_EQ(verify(session.stored_replay(1)).failure_reason, "");

    session.click("Title");
    session.click("More");
    session.click("Classic");
    EXPECT_EQ(session.host.last("start", "rules"), "1");
    EXPECT_FALSE(session.shows("Best"));
    session.tap("r");
    session.settle();
    EXPECT_EQ(session.host.last("start", "rules"), "1");
}

TEST_F(Title, TheFirstHoldOnTheTitleAlreadyPlays) {
    ASSERT_TRUE(session.shows("Hopstone"));
    session.hold("mouse_left", 700);
    session.run_until("land");
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
    EXPECT_TRUE(session.shows("Perfect"));
    EXPECT_FALSE(session.shows("Hopstone"));
}

} // namespace
} // namespace hopstone::testing
