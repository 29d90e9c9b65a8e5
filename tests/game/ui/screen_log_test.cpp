#include "game/shell/host_common.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class ScreenEvents : public AtTitle {
protected:
    std::string controls() { return session.host.last("screen", "controls"); }
};

TEST_F(ScreenEvents, NameTheTitlesControls) {
    EXPECT_EQ(session.host.last("screen", "name"), "title");
    EXPECT_EQ(controls(), " goals scores settings more daily adventure courses together ");
}

TEST_F(ScreenEvents, NameTheResultsControls) {
    land_and_fall(1);
    EXPECT_EQ(session.host.last("screen", "name"), "result");
    EXPECT_THAT(controls(), HasSubstr(" again retry share "));
}

TEST_F(ScreenEvents, ListOnlyWhatIsInView) {
    session.pixels = {360, 400};
    session.use("settings");
    session.use("controls");
    EXPECT_THAT(controls(), Not(HasSubstr(" reset ")));
    session.swipe({180, 350}, {180, -400});
    EXPECT_THAT(controls(), HasSubstr(" reset "));
    EXPECT_THAT(controls(), Not(HasSubstr(" key_jump ")));
}

TEST_F(ScreenEvents, AreNotRepeatedWhileNothingChanges) {
    const int before = session.host.count("screen");
    session.send({.type = InputEvent::Type::wheel, .value = {0, 1}});
    session.run_for(1000);
    EXPECT_EQ(session.host.count("screen"), before);
}

TEST_F(ScreenEvents, FollowTheFocus) {
    session.tap("tab");
    session.tap("right");
    EXPECT_EQ(session.host.last("focus", "id"), "adventure");
    EXPECT_EQ(session.host.last("focus", "label"), "Adventure, Six lands to cross");
}

TEST(ScreenEvent, IsOneLineOfJson) {
    const std::vector<LoggedWidget> controls{{"name", "button", "\"A\"", 17, {1, 2, 44, 45}}};
    EXPECT_EQ(
        log_line("screen", {{"controls", &controls}}),
        R"({"event":"screen","controls":[{"id":"name","role":"button","label":"\"A\"","text_px":17,"box":[1,2,44,45]}]})");
}

TEST_F(InGame, AnIdleMenuAsksForNoFrames) {
    start();
    session.tap("escape");
    session.use("help");
    session.run_for(500);
    EXPECT_FALSE(session.game.needs_drawing());
}

} // namespace
} // namespace hopstone::testing
