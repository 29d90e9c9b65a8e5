#include "game/sim/runs/replay_file.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using ResultCard = InGame;

TEST_F(ResultCard, LeadsWithHowFarTheRunGotAndShowsTheHoldAgainstItsWindow) {
    start();
    session.hold("space", 453);
    session.run_until("over");
    session.settle();
    EXPECT_TRUE(session.shows("Platform 0 · Dawn Terraces"));
    EXPECT_TRUE(session.shows("lands from 491 to 908 ms"));
    EXPECT_TRUE(session.shows("453"));
    EXPECT_TRUE(session.shows("38 ms short"));
    EXPECT_EQ(session.host.last("screen", "controls"), " again retry share watch more title ");
}

TEST_F(ResultCard, ALineThatAReleaseCopiedGivesTheTitleItsSeed) {
    play({.seed = 7}, 2);
    session.host.clipboard = "Hopstone Classic: 6 on seed 7";
    session.host.next_seed = 100;
    session.click("Title");
    session.send({.type = InputEvent::Type::press, .name = "v", .control = true});
    session.settle();
    session.click("Go");
    EXPECT_EQ(session.host.last("start", "seed"), "7");
    EXPECT_TRUE(session.shows("your ghost 6"));
}

TEST_F(ResultCard, TakesANameInAnyScriptAndExportsAReplayThatVerifies) {
    play({.seed = 7}, 1);
    session.click("Share");
    EXPECT_TRUE(session.game.typing());
    session.type("小明é");
    session.tap("backspace");
    session.tap("return");
    EXPECT_FALSE(session.game.typing());
    session.click("More");
    session.click("Export");
    const Replay exported = load_replay(std::filesystem::directory_iterator(folder / "replays")->path());
    EXPECT_EQ(exported.name, "小明");
    EXPECT_EQ(verify(exported).failure_reason, "");
    EXPECT_EQ(session.stored_replay(1).name, "小明");
}

TEST_F(ResultCard, ItsRunIsPackedAndBackedUpWhileItIsShown) {
    const int score = play({.seed = journey_seed(7)}, 3);
    session.run_for(1500);
    EXPECT_NE(session.ask([](Store& store) { return store.load(1); }).value().packed, "");

    const Scratch restored;
    restored.write("scores.backup.db", contents_of(folder / "scores.backup.db"));
    EXPECT_EQ(Store(restored.path(), test_clock()).load(1).value().replay().score, score);
}

} // namespace
} // namespace hopstone::testing
