#include "game/features/dodge/dodge_match.hpp"
#include "game/features/dodge/dodge_replay_match.hpp"
#include "game/match/replay_match.hpp"
#include "game/sim/runs/verification.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using Dodge = InGame;
using DodgePlay = AtTitle;

TEST_F(DodgePlay, ThePlaneGoesToThePointerAndItsRunVerifies) {
    session.click("More");
    session.click("Dodge");
    session.send({.type = InputEvent::Type::move, .device = Device::mouse, .value = {1000, 600}});
    session.send({.type = InputEvent::Type::move, .device = Device::mouse, .value = {1000, 200}});
    session.run_until("over");
    const Replay replay = session.stored_replay(1);
    EXPECT_GT(replay.dodging().steering.at(0).steer.x, 0);
    EXPECT_GT(replay.dodging().steering.at(0).steer.y, 0);
    EXPECT_EQ(verify(replay).failure_reason, "");
}

TEST_F(DodgePlay, ThePlaneIgnoresAPointerThatIsOnlyNudged) {
    session.click("More");
    session.click("Dodge");
    session.send({.type = InputEvent::Type::move, .device = Device::mouse, .value = {1000, 600}});
    session.send({.type = InputEvent::Type::move, .device = Device::mouse, .value = {1005, 597}});
    session.tap("space");
    session.run_until("over");
    EXPECT_TRUE(session.stored_replay(1).dodging().steering.empty());
}

TEST_F(Dodge, KeepsItsClockUntilThePlayerMoves) {
    start({.mode = &mode_named("dodge"), .seed = 1});
    session.run_for(3000);
    EXPECT_TRUE(session.shows("0.0 s"));
    session.hold("right", 550);
    EXPECT_TRUE(session.shows("0.5 s"));
}

TEST(DodgeMatch, IsReplayedToTheSameEnd) {
    DodgeMatch match({.mode = &mode_named("dodge")}, 3);
    match.start(0, 1);
    match.take({.lean = {0.5, 0.25}});
    for (double now = 0; !match.over(); now += 100) {
        while (match.advance(now)) {
        }
    }
    DodgeReplayMatch replayed(std::make_shared<const Replay>(*match.replay()));
    replayed.seek(match.tick());
    EXPECT_EQ(replayed.arena().plane().position, match.arena().plane().position);
    EXPECT_EQ(verify(replayed.replay()).failure_reason, "");
}

TEST_F(DodgePlay, OnAnUprightPhoneAFingerSteersByItsMovementAndNotItsPlace) {
    session.pixels = {360, 640};
    session.pointer_device = Device::touch;
    start({.mode = &mode_named("dodge"), .seed = 1});
    // It comes down far below the plane, and moves up. The arena is on its end, so that is the arena's right.
    session.swipe({180, 620}, {180, 520});
    session.run_until("over");
    const auto steering = session.stored_replay(1).dodging().steering;
    ASSERT_FALSE(steering.empty());
    EXPECT_GT(steering.front().steer.x, 0);
    EXPECT_EQ(steering.front().steer.y, 0);
}

TEST_F(DodgePlay, ScoresFromItsCardOpensItsOwnTable) {
    start({.mode = &mode_named("dodge"), .seed = 1});
    session.tap("space");
    session.run_until("over");
    session.settle();
    session.use("more");
    session.use("scores");
    EXPECT_TRUE(session.menu().find("dodge")->is_chosen);
}

} // namespace
} // namespace hopstone::testing
