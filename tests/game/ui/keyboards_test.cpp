#include "game/ui/controls.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

InputEvent key(const std::string& printed, const std::string& position) {
    return {.type = InputEvent::Type::press, .name = printed, .position = position};
}

TEST(Directions, GoByPositionAtFirst) {
    const Settings settings;
    // French.
    EXPECT_EQ(control_of(key("z", "w"), settings), Control::up);
    EXPECT_EQ(control_of(key("q", "a"), settings), Control::left);
    EXPECT_EQ(control_of(key("w", "z"), settings), std::nullopt);
    // Dvorak, where pause is still the key that says P.
    EXPECT_EQ(control_of(key("o", "s"), settings), Control::down);
    EXPECT_EQ(control_of(key("p", "r"), settings), Control::pause);
}

TEST(Directions, GoByWhatIsPrintedOnceThePlayerChoosesThem) {
    Settings settings;
    settings.keys = {"z", "return", "p", "r", "i", "s", "q", "d"};
    EXPECT_EQ(control_of(key("z", "w"), settings), Control::jump);
    EXPECT_EQ(control_of(key("i", "g"), settings), Control::up);
    EXPECT_EQ(control_of(key("q", "a"), settings), Control::left);
}

class Keyboards : public AtTitle {
protected:
    void send(const InputEvent& event) {
        session.send(event);
        session.settle();
    }
};

TEST_F(Keyboards, SettingsShowWhatIsPrintedAndATakenDirectionGetsTheOldKey) {
    session.host.layout = {{"w", "z"}, {"a", "q"}};
    open(route::Settings{});
    session.click("Controls");
    session.click("P");
    send(key("z", "w"));
    EXPECT_EQ(control_of(key("z", "w"), session.game.preferences().settings()), Control::pause);
    EXPECT_EQ(control_of(key("p", "p"), session.game.preferences().settings()), Control::up);
    EXPECT_NO_THROW(session.click("Q"));
}

TEST_F(Keyboards, AnyKeyThatTypesADigitBeginsASeed) {
    for (const InputEvent& four : {key("'", "4"), key("keypad 4", "keypad 4")}) {
        send(four);
        session.tap("return");
        session.settle();
        EXPECT_EQ(session.host.last("start", "seed"), "4");
        open_title();
    }
}

TEST_F(Keyboards, ACompositionShowsUntilItIsCommittedAndTheCaretIsTold) {
    open(route::NameEntry{});
    const Bounds at_start = session.game.typing().value().caret;
    session.type("Li");
    send({.type = InputEvent::Type::composition, .name = "xiao ming"});
    EXPECT_TRUE(session.shows("Lixiao ming"));
    EXPECT_GT(session.game.typing().value().caret.min.x, at_start.min.x + 10);

    // These are for the input method.
    session.tap("backspace");
    session.tap("return");
    session.type("小明");
    EXPECT_FALSE(session.shows("xiao"));
    session.tap("return");
    EXPECT_EQ(session.game.preferences().settings().name, "Li小明");
    EXPECT_FALSE(session.game.typing());
}

} // namespace

} // namespace hopstone::testing
