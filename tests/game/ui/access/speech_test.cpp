#include "engine/ui/reading.hpp"
#include "tests/support/game/in_game.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Spoken : public AtTitle {
protected:
    Spoken() {
        session.tap("f2");
        spoken.clear();
    }

    std::vector<std::string>& spoken = session.host.spoken;
};

TEST_F(AtTitle, NothingIsSpokenUntilSpeechIsTurnedOn) {
    play({.seed = 7}, 1);
    EXPECT_THAT(session.host.spoken, IsEmpty());
    EXPECT_EQ(session.host.count("said"), 0);
}

TEST_F(AtTitle, F2TurnsSpeechOnAndReadsTheScreen) {
    session.tap("x");
    session.tap("f2");
    EXPECT_THAT(session.host.spoken, ElementsAre("Speech is on", "Hopstone\nHold Space to charge, release to jump"));
    EXPECT_TRUE(session.game.preferences().settings().speech);
}

TEST_F(Spoken, TheFocusIsReadWithItsRole) {
    session.tap("tab");
    EXPECT_THAT(spoken,
                ElementsAre(::testing::AllOf(::testing::StartsWith("Daily, #"), ::testing::EndsWith(", button"))));
    EXPECT_EQ(session.host.last("said", "text"), spoken.at(0));
}

TEST_F(Spoken, ASettingIsReadAgainAsItChanges) {
    open(route::Settings{});
    session.game.use_control("predicted_arc", engine::ControlUse::focus);
    session.settle();
    session.tap("return");
    EXPECT_THAT(std::span(spoken).last(2), ElementsAre("Predicted arc, Off", "Predicted arc, On"));
}

TEST_F(Spoken, ALandingAVerdictAndTheCardAreRead) {
    start();
    Pilot pilot(session, 7);
    pilot.make({0, 700});
    session.run_for(100);
    EXPECT_THAT(spoken, Contains("Perfect, 2"));
    pilot.miss();
    session.settle();
    EXPECT_THAT(spoken, Contains(::testing::ContainsRegex("^[0-9]+ ms (short|long)")));
    EXPECT_THAT(spoken, Contains(HasSubstr("Platform 1, Dawn Terraces\n2\n")));
}

TEST_F(Spoken, NothingIsSpokenWhileTheChargeSounds) {
    start();
    session.press("space");
    session.game.notify("Saved");
    for (int frame = 0; frame < 30; ++frame) {
        session.frame();
        ASSERT_FALSE(session.host.is_speaking());
    }
    session.release("space");
    session.run_for(100);
    EXPECT_EQ(spoken.back(), "Saved");
}

TEST_F(Spoken, WhatIsTypedIsRead) {
    open(route::NameEntry{});
    session.type("Al");
    EXPECT_EQ(spoken.back(), "Al");
}

TEST_F(Spoken, AScanWaitsForTheVoice) {
    session.game.preferences().change([](Settings& settings) {
        settings.one_switch = true;
        settings.scan_pace = 400;
    });
    session.game.redraw();
    session.run_until("focus");
    session.run_until("focus");
    const double speaking_ms = session.host.speech_left_ms;
    const double began = session.now;
    session.run_until("focus");
    EXPECT_GT(speaking_ms, 800);
    EXPECT_GT(session.now - began, speaking_ms);
}

TEST_F(InGame, APagesVerdictsGoToItsLiveRegionAndNotToAVoice) {
    FakePage page;
    session.host.page = &page;
    start();
    session.hold("space", 700);
    session.run_until("land");
    session.frame();
    EXPECT_THAT(page.live_region, Contains("Perfect, 2"));
    EXPECT_THAT(session.host.spoken, IsEmpty());
}

} // namespace
} // namespace hopstone::testing
