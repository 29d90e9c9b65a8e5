#include "game/sim/runs/replay_file.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Viewer : public InGame {
protected:
    static std::string friends_replay() {
        Replay replay = recorded_run(42, 2);
        replay.name = "阿石";
        return replay_text(replay);
    }
};

TEST_F(Viewer, PausesStepsFromJumpToJumpAndChangesSpeed) {
    play({.seed = 7}, 3);
    const auto score_shown = [&] { return labels_in(session.list).at(0).text; };
    session.click("Watch");
    session.click("Pause");
    session.click("Next");
    session.click("Next");
    session.run_for(3000);
    EXPECT_EQ(score_shown(), U"6");
    session.click("Previous");
    EXPECT_EQ(score_shown(), U"2");
    session.click("Speed ×1");
    session.click("Speed ×2");
    session.click("Play");
    const double began = session.now;
    session.run_until("watched");
    EXPECT_EQ(session.host.last("watched", "score"), "12");
    EXPECT_LT(session.now - began, engine::seconds_of(session.stored_replay(1).end_step) * 1000 / 4);
}

TEST_F(Viewer, PausedInMidAirTheCameraStopsWithTheBall) {
    play({.seed = 7}, 3);
    const auto skyline_after = [&](double ms) {
        session.run_for(ms);
        return session.list.backdrop.ridges.back().skyline;
    };
    session.click("Watch");
    session.tap("space");
    session.tap("right");
    const auto at_rest = skyline_after(1000);
    session.hold("space", 40);
    // The second jump's hold is 657 ms.
    session.run_for(900);
    session.hold("space", 40);
    const auto in_the_air = skyline_after(20);
    EXPECT_NE(in_the_air, at_rest);
    EXPECT_EQ(skyline_after(1000), in_the_air);
}

TEST_F(Viewer, ADroppedReplayThatIsCutOffSaysSo) {
    session.game.go(route::Title{});
    session.drop(folder.write("cut.hopreplay", replaced(friends_replay(), std::string(replay_foot), "")));
    EXPECT_TRUE(session.shows("cut off"));
}

TEST_F(Viewer, ADroppedReplayOffersToWatchOrRaceIt) {
    open_title();
    session.drop(folder.write("Friend.HOPREPLAY", friends_replay()));
    EXPECT_TRUE(session.shows("Watch"));
    session.click("Race it");
    EXPECT_EQ(session.host.last("start", "seed"), "42");
    EXPECT_TRUE(session.shows("Level with 阿石"));
}

} // namespace
} // namespace hopstone::testing
