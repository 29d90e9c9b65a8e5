// One press too many loses nothing.

#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class OnePress : public InGame {
protected:
    void land_once() {
        start();
        session.hold("space", 700);
        session.run_until("land");
    }

    void leave_for_title() {
        session.tap("escape");
        session.click("Title");
    }

    void miss() {
        start();
        session.hold("mouse_left", 1100);
        session.run_until("miss");
    }

    std::optional<int> unfinished_score() {
        const auto run = session.ask([](Store& store) { return store.unfinished(); });
        return run ? std::optional(run->score.points) : std::nullopt;
    }
};

TEST_F(OnePress, HopsOnTheFirstPlatformAreNotStored) {
    start();
    session.hold("space", 50);
    session.run_until("land");
    leave_for_title();
    EXPECT_FALSE(session.shows("Continue"));
    EXPECT_FALSE(session.ask([](Store& store) { return store.load(1); }));
}

TEST_F(OnePress, HopsOnTheFirstPlatformAreInTheReplayOfTheRunThatLeavesIt) {
    start();
    for (const Millis hold : {30, 30, 650}) {
        session.hold("space", hold);
        session.run_until("land");
    }
    const Replay stored = session.stored_replay(1);
    EXPECT_EQ(stored.jumping().jumps.size(), 3);
    EXPECT_EQ(verify(stored).failure_reason, "");
}

TEST_F(OnePress, EveryWayOfStartingAnotherRunAsksAndBackLosesNothing) {
    land_once();
    leave_for_title();
    const std::string challenge = challenge_text(challenge_of(recorded_run(journey_seed(3), 1)));
    const std::string daily = "Daily";
    const auto follow = [&](std::initializer_list<const char*> labels) {
        for (const char* label : labels) {
            session.click(label);
        }
    };
    const std::map<std::string, std::function<void()>> ways{
        {"a click on the title", [&] { session.tap("mouse_left"); }},
        {"a hold on the title", [&] { session.hold("space", 700); }},
        {"the Daily",
         [&] {
             follow({daily.c_str(), "Play"});
         }},
        {"Classic",
         [&] {
             follow({"More", "Classic"});
         }},
        {"a code",
         [&] {
             follow({"Together", "Enter a code"});
             session.type("7");
             follow({"Go"});
         }},
        {"a link", [&] { session.game.follow_link(challenge); }},
        {"a dropped challenge", [&] { session.drop(folder.write("mail.txt", challenge)); }}};
    for (const auto& [name, way] : ways) {
        SCOPED_TRACE(name);
        way();
        session.settle();
        EXPECT_TRUE(session.shows("Classic, with 2 so far"));
        session.click("Back");
        open_title();
        EXPECT_TRUE(session.shows("Continue · 2"));
    }
    EXPECT_EQ(session.host.count("launch"), 1);
}

TEST_F(OnePress, ARunFromTheCommandLineLeavesTheUnfinishedOneWaiting) {
    land_once();
    leave_for_title();
    Session launched(folder.path());
    launched.game.go(route::Play{{.seed = 7}});
    launched.settle();
    launched.hold("space", 1100);
    launched.run_until("over");
    EXPECT_EQ(launched.table(tables::endless), std::vector{0});
    EXPECT_EQ(unfinished_score(), 2);
}

TEST_F(OnePress, PressingOnAtTheTitleContinuesTheRun) {
    land_once();
    leave_for_title();
    session.tap("space");
    session.tap("space");
    EXPECT_EQ(session.host.last("continue", "score"), "2");
}

TEST_F(OnePress, TheChoiceToEndARunPutsItInItsTableAtOnce) {
    land_once();
    leave_for_title();
    session.tap("mouse_left");
    session.click("End it and start");
    EXPECT_EQ(session.table(tables::endless), std::vector{2});
    EXPECT_EQ(unfinished_score(), std::nullopt);
}

TEST_F(OnePress, TheChoiceEndsOnlyTheRunThatItNames) {
    session.ask([](Store& store) {
        RunDraft imported = draft_of_hops(9, 5);
        imported.entry.platform = 5;
        imported.entry.score.points = 77;
        return store.save(imported);
    });
    open(route::Play{.setup = {.seed = 7}, .is_again = true});
    session.hold("space", 700);
    session.run_until("land");
    session.tap("r");
    session.click("End it and start");
    session.hold("space", 1100);
    session.run_until("over");
    EXPECT_EQ(session.table(tables::endless), (std::vector{2, 0}));
    EXPECT_EQ(unfinished_score(), 77);
}

TEST_F(OnePress, TheRestartKeyAsksAndTheJumpKeyThenGoesBack) {
    land_once();
    session.tap("r");
    EXPECT_TRUE(session.shows("End this run?"));
    session.tap("r");
    session.tap("space");
    EXPECT_FALSE(session.shows("End this run?"));
    EXPECT_EQ(session.host.count("start"), 1);
    EXPECT_EQ(session.host.count("launch"), 1);
}

TEST_F(OnePress, ARunThatIsEndedWhileOpenIsStoredOnce) {
    land_once();
    session.tap("escape");
    session.click("Start again");
    session.click("End it and start");
    EXPECT_EQ(session.table(tables::endless), std::vector{2});
    EXPECT_EQ(unfinished_score(), std::nullopt);
    EXPECT_EQ(verify(session.stored_replay(1)).failure_reason, "");
}

TEST_F(OnePress, GamesThatStoreNoRunToContinueLeaveItBe) {
    land_once();
    for (const char* mode : {"practice", "party", "dodge"}) {
        start({.mode = &mode_named(mode), .seed = 7});
        EXPECT_EQ(session.host.last("start", "mode"), mode);
        session.hold("space", 700);
        session.run_for(1500);
    }
    EXPECT_EQ(unfinished_score(), 2);
}

TEST_F(OnePress, ADoubleClickToPauseOrToGoOnNeverJumps) {
    land_once();
    for (const Millis gap : {60, 300}) {
        for (const char* button : {"mouse_left", "space", "pad_a"}) {
            session.pointer = {1280 - 48, 48};
            click_twice("mouse_left", gap);
            EXPECT_TRUE(session.shows("Paused"));
            session.pointer = {20, 280};
            click_twice(button, gap);
            EXPECT_FALSE(session.shows("Paused"));
        }
    }
    EXPECT_EQ(session.host.count("launch"), 1);
}

TEST_F(OnePress, ASecondClickOnResumeBeginsNoToggledCharge) {
    land_once();
    session.game.preferences().change([](Settings& settings) { settings.charge = ChargeStyle::toggle; });
    session.tap("escape");
    click_twice("space", 200);
    session.tap("space");
    EXPECT_EQ(session.host.count("launch"), 1);
}

TEST_F(OnePress, ASecondClickWhileContinueIsLoadingNeverJumps) {
    land_once();
    leave_for_title();
    session.tap("tab");
    session.slices_each_frame = 0;
    session.hold("pad_a", 50);
    session.run_for(60);
    session.hold("pad_a", 50);
    session.slices_each_frame = 1000;
    session.settle();
    EXPECT_EQ(session.host.count("continue"), 1);
    EXPECT_EQ(session.host.count("launch"), 1);
}

TEST_F(OnePress, APressAsForAQuickJumpLeavesTheResultCardToBeRead) {
    miss();
    for (const char* button : {"mouse_left", "space", "pad_a", "r"}) {
        session.run_for(60);
        session.hold(button, 10);
    }
    session.settle();
    EXPECT_TRUE(session.shows("Play again"));
    EXPECT_EQ(session.host.count("start"), 1);
}

TEST_F(OnePress, ADeliberateAgainIsReadyWithinHalfASecondOfTheMissAndItsHoldJumps) {
    miss();
    const double missed = session.now;
    session.run_for(420);
    session.edge(InputEvent::Type::press, "mouse_left", session.time());
    session.run_until("ready");
    EXPECT_LT(session.now - missed, 500);
    session.release("mouse_left");
    session.hold("mouse_left", 700);
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
}

TEST_F(OnePress, ATapOnAResultCardsBodyDoesNotDismissIt) {
    miss();
    session.settle();
    session.click("Reach platform 3");
    EXPECT_TRUE(session.shows("Play again"));
}

} // namespace
} // namespace hopstone::testing
