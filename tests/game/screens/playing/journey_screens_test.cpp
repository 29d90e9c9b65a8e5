#include "game/sim/runs/verification.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {

namespace {

class JourneyScreens : public ::testing::Test {
protected:
    void open_title() {
        session.game.navigator().open_title();
        session.settle();
    }

    void play_seed(std::string_view typed) {
        open_title();
        session.click("More");
        session.click("Seed");
        for (const char letter : typed) {
            session.type(std::string(1, letter));
        }
        session.click("Play");
    }

    Scratch folder;
    Session session{folder.path()};
};

TEST_F(JourneyScreens, TheTitlePlaysRules2AndKeepsClassicApart) {
    open_title();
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
    EXPECT_EQ(verify(session.stored_replay(1)).objection, "");

    session.click("Title");
    session.click("More");
    session.click("Classic");
    EXPECT_EQ(session.host.last("start", "rules"), "1");
    EXPECT_FALSE(session.shows("Best"));
    session.tap("r");
    session.settle();
    EXPECT_EQ(session.host.last("start", "rules"), "1");
}

TEST_F(JourneyScreens, ACodeIsTakenInAnyCaseWithSpaces) {
    play_seed("j00 01az");
    EXPECT_EQ(session.host.last("start", "seed"), "2000000000001375");
    EXPECT_TRUE(session.shows("Seed J0001AZ"));
}

TEST_F(JourneyScreens, ACodeIsFoundInAPastedResult) {
    open_title();
    session.host.clipboard = "Hopstone Endless: 41 on seed j0001az. Beat that!";
    session.click("More");
    session.click("Seed");
    session.click("Paste");
    session.click("Play");
    EXPECT_EQ(session.host.last("start", "seed"), "2000000000001375");
}

TEST_F(JourneyScreens, ABadCodeIsShownAGoodOne) {
    for (const char* typed : {"J12", "K000001"}) {
        play_seed(typed);
        EXPECT_TRUE(session.shows("J4K7Q2M")) << typed;
    }
}

TEST_F(JourneyScreens, EachDaringJumpHasAHintAMarkAndACallOut) {
    open_title();
    Pilot pilot(session, journey_seed(7));
    // The hints of new pieces go first.
    while (!session.shows("before the green ring closes")) {
        ASSERT_LT(pilot.run.world().platform(), 5);
        pilot.land(1);
    }
    pilot.land(1);
    EXPECT_FALSE(session.shows("before the green ring closes"));
    while (long_shot_on_offer(pilot.run.world()) == nullptr) {
        pilot.land(1);
    }
    EXPECT_TRUE(session.shows("fly over to the marked platform"));
    EXPECT_TRUE(session.shows("Long shot +5"));
    pilot.make({300, long_shot_window(pilot.run.world(), 300).value().middle()});
    EXPECT_FALSE(session.shows("Long shot +5"));
    EXPECT_TRUE(session.shows("Long shot · Perfect"));
    EXPECT_TRUE(session.shows("Quick"));
}

TEST_F(JourneyScreens, AgainIsReadyInOneFrameWithNoWorkDone) {
    open_title();
    Pilot(session, journey_seed(7)).fall();
    session.settle();
    const int readies = session.host.count("ready");
    session.slices_each_frame = 0;
    session.edge(InputEvent::Type::press, "r", session.time());
    session.frame();
    EXPECT_EQ(session.host.count("ready"), readies + 1);
    EXPECT_EQ(session.host.last("start", "seed"), "2000000000000008");
}

// The pilot's clock and the game's part as soon as the game has to wait, and its score with them.
TEST_F(JourneyScreens, AQuickPlayerNeverCatchesUpWithTheGenerator) {
    open_title();
    session.slices_each_frame = 2;
    Pilot pilot(session, journey_seed(7));
    pilot.land(110);
    session.slices_each_frame = 1000;
    session.settle();
    const Replay replay = session.stored_replay(1);
    EXPECT_EQ(replay.jumping().jumps.back(), pilot.run.last_jump());
}

} // namespace

} // namespace hopstone::testing
