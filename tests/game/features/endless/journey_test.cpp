#include "game/view/scene/wording.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Journey : public InGame {
protected:
    Journey() {
        skip_gentle_start();
        open_title();
    }
};

TEST_F(Journey, ALongShotHasAMarkAndACallOut) {
    Pilot pilot(session, journey_seed(7));
    while (long_shot_on_offer(pilot.run.world()) == nullptr) {
        pilot.land(1);
    }
    EXPECT_TRUE(session.shows("Long shot +5"));
    pilot.make({300, long_shot_window(pilot.run.world(), 300).value().middle()});
    EXPECT_FALSE(session.shows("Long shot +5"));
    EXPECT_TRUE(session.shows("Long shot · Perfect"));
    EXPECT_TRUE(session.shows("Quick"));
}

TEST_F(Journey, AgainIsReadyInOneFrameWithNoWorkDone) {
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
TEST_F(Journey, AQuickPlayerNeverCatchesUpWithTheGenerator) {
    session.slices_each_frame = 2;
    Pilot pilot(session, journey_seed(7));
    pilot.land(110);
    session.slices_each_frame = 1000;
    session.settle();
    const Replay replay = session.stored_replay(4);
    EXPECT_EQ(replay.jumping().jumps.back(), pilot.run.last_jump());
}

TEST(Skipping, APlatformEarnsAWord) {
    const Words words(ASSETS_DIR "/languages", "en");
    EXPECT_EQ(landing_text({{}, Result::landed, 1, 0, {0, 0}}, 1, words).view(), "Skipped one");
    EXPECT_EQ(landing_text({{}, Result::landed, 1, 0, {0, 0}}, 0, words).view(), "");
}

} // namespace
} // namespace hopstone::testing
