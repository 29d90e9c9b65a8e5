#include "game/sim/runs/verification.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Title : public AtTitle {
protected:
    void play_to_the_result_card() {
        land_and_fall(1);
        session.run_for(600);
    }
};

TEST_F(Title, PlaysRules2FromTheFirstLand) {
    EXPECT_EQ(session.host.last("start", "rules"), "2");
    Pilot(session, std::stoull(session.host.last("start", "seed"))).land(1);
    session.run_for(500);
    EXPECT_TRUE(session.shows("Dawn Terraces"));
}

TEST_F(Title, ItsRunIsSharedWithItsSeedAndVerifies) {
    play_to_the_result_card();
    EXPECT_EQ(std::to_string(parse_challenge(share()).seed), session.host.last("start", "seed"));
    EXPECT_EQ(verify(session.stored_replay(1)).failure_reason, "");
}

TEST_F(Title, KeepsClassicApart) {
    play_to_the_result_card();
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
    const Millis hold = JumpSolver(run_on(std::stoull(session.host.last("start", "seed"))).world()).window(0)->middle();
    session.hold("mouse_left", hold);
    session.run_until("land");
    EXPECT_EQ(session.host.last("launch", "hold_ms"), std::to_string(hold));
    EXPECT_TRUE(session.shows("Perfect"));
    EXPECT_FALSE(session.shows("Hopstone"));
}

} // namespace
} // namespace hopstone::testing
