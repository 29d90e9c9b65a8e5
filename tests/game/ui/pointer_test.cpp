#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using Pointing = AtTitle;

TEST_F(Pointing, AFingerAloneCanCountNotchesPauseAndLeave) {
    session.pointer_device = Device::touch;
    session.click("Settings");
    session.click("Charging");
    session.click("Charging");
    session.click("Back");
    EXPECT_TRUE(session.shows("Tap to add a notch"));
    session.tap("mouse_left");
    session.click("Launch");
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "100");
    session.pointer = {1280 - 48, 48};
    session.tap("mouse_left");
    session.click("Title");
    session.click("More");
    session.click("Quit");
    EXPECT_EQ(session.host.quits, 1);
}

TEST_F(Pointing, ButtonsAreHitWhereTheyAreDrawnAtAnySize) {
    for (const Vec2 pixels : {Vec2{640, 480}, {3840, 2160}, {5120, 1440}, {720, 1280}}) {
        session.pixels = pixels;
        session.settle();
        session.click("Scores");
        EXPECT_TRUE(session.shows("All time"));
        session.click("Back");
    }
}

} // namespace
} // namespace hopstone::testing
