#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using PartyPresses = InGame;

class Party : public InGame {
protected:
    void start(const PartyRules& rules) { InGame::start({.mode = &mode_named("party"), .seed = 7, .party = rules}); }

    void jump(Millis hold) {
        session.hold("space", hold);
        session.run_for(2300);
    }

    void jump_on_pad(int gamepad, Millis hold) {
        for (const auto& [type, at] :
             {std::pair{InputEvent::Type::press, session.time()}, {InputEvent::Type::release, session.time() + hold}}) {
            session.send({.type = type, .device = Device::gamepad, .name = "pad_a", .time = at, .gamepad = gamepad});
        }
        session.run_for(static_cast<double>(hold) + 1200);
    }

    std::string turn() { return session.host.last("turn", "player"); }
};

TEST_F(PartyPresses, AHoldJustAfterAPartysClockRanOutIsNobodysJump) {
    start({.mode = &mode_named("party"), .seed = 7});
    session.run_until("turn");
    session.run_for(600);
    session.hold("space", 700);
    session.run_for(100);
    EXPECT_EQ(session.host.count("launch"), 0);
    session.hold("space", 700);
    EXPECT_EQ(session.host.count("launch"), 1);
}

TEST_F(PartyPresses, TheNextPlayerStillHasAWholeTurn) {
    start({.mode = &mode_named("party"), .seed = 7});
    session.run_until("turn");
    const double began = session.now;
    session.run_until("turn");
    EXPECT_NEAR(session.now - began, 1000 + 8000, 40);
}

TEST_F(PartyPresses, APressJustAfterAPartysLastClockRanOutStartsNoRematch) {
    start({.mode = &mode_named("party"), .seed = 7, .party = {.lives = 1}});
    session.run_until("over");
    session.run_for(600);
    session.tap("space");
    EXPECT_TRUE(session.shows("Cat wins"));
}

TEST_F(PartyPresses, ATapOnTheResultCardsBodyDoesNotDismissIt) {
    start({.mode = &mode_named("party"), .seed = 7, .party = {.lives = 1}});
    session.hold("space", 1100);
    session.run_until("over");
    session.settle();
    session.click("Cat wins");
    EXPECT_TRUE(session.shows("Cat wins"));
}

// On seed 7 a first hold of 491 to 908 ms lands, one of 1,100 ms falls, and one of 20 ms stays.
TEST_F(Party, TakesTurnsUntilOneIsLeftAndKeepsTheTally) {
    start({.players = 3, .lives = 1});
    EXPECT_EQ(turn(), "1");
    jump(20);
    EXPECT_EQ(turn(), "1") << "a hop in place does not end a turn";
    jump(1100);
    EXPECT_EQ(session.host.last("out", "player"), "1");
    EXPECT_EQ(turn(), "2");
    // It would be past the window from where the first player had hopped to.
    jump(900);
    EXPECT_EQ(turn(), "3");
    jump(180);
    session.settle();
    EXPECT_EQ(session.host.last("over", "winner"), "2");
    EXPECT_TRUE(session.shows("Cat wins"));
    EXPECT_TRUE(session.table(tables::endless).empty());
    session.tap("space");
    session.settle();
    EXPECT_EQ(session.host.count("start"), 2);
    EXPECT_EQ(turn(), "2");
}

TEST_F(Party, ASlowTurnCostsALifeUnlessThereIsNoLimit) {
    start({.lives = 1, .timed = false});
    session.run_for(12000);
    EXPECT_EQ(session.host.count("out"), 0);
    start({.lives = 1});
    session.run_for(7000);
    EXPECT_EQ(session.host.count("out"), 0);
    session.run_for(1100);
    EXPECT_EQ(session.host.last("out", "player"), "1");
}

TEST_F(Party, EachGamepadKeepsToItsTurnAndUnpluggingCostsNothing) {
    start({.lives = 1, .gamepad_each = true});
    jump_on_pad(4, 700);
    EXPECT_EQ(turn(), "2");
    jump_on_pad(4, 1100);
    EXPECT_EQ(session.host.count("launch"), 1);
    session.run_for(4000);
    session.send(
        {.type = InputEvent::Type::interrupt, .device = Device::gamepad, .time = session.time(), .gamepad = 5});
    session.run_for(20000);
    session.click("Resume");
    session.run_for(5000);
    jump_on_pad(6, 700);
    EXPECT_EQ(session.host.count("out"), 0);
    EXPECT_EQ(turn(), "1");
}

TEST_F(Party, IsThreePressesFromTheTitle) {
    open_title();
    for (const char* label : {"Together", "Party", "Start"}) {
        session.click(label);
    }
    EXPECT_EQ(session.host.last("start", "mode"), "party");
}

TEST_F(Party, CanBeginHardWithEightPlayers) {
    start({});
    session.game.go(route::Play{{.mode = &mode_named("party"), .party = {.players = 8, .first_platform = 61}}});
    session.run_until("ready");
    EXPECT_TRUE(session.shows("Frog"));
}

TEST_F(Party, APlayerGoesByTheNameThatIsTyped) {
    open_title();
    open(route::Party{});
    session.use("player_1");
    session.type("Mum");
    session.tap("return");
    session.use("start");
    EXPECT_TRUE(session.shows("Mum · 8 s"));
}

} // namespace
} // namespace hopstone::testing
