#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class NameField : public AtTitle {
protected:
    NameField() {
        open(route::NameEntry{});
        session.type("Ann Lee");
    }

    void shortcut(const char* key) {
        session.send({.type = InputEvent::Type::press, .name = key, .control = true});
        session.frame();
    }

    [[nodiscard]] std::string text() const { return std::string(session.game.typing().value().text); }
    [[nodiscard]] Bounds field() const { return session.game.typing().value().field; }
};

TEST_F(NameField, AClickPutsTheCaretThere) {
    session.pointer = {field().min.x + 2, field().centre().y};
    session.tap("mouse_left");
    session.type("Jo");
    EXPECT_EQ(text(), "JoAnn Lee");
}

TEST_F(NameField, ADragSelects) {
    session.swipe({field().max.x - 5, field().centre().y}, field().min);
    shortcut("x");
    EXPECT_EQ(text(), "");
    EXPECT_EQ(session.host.clipboard, "Ann Lee");
}

TEST_F(NameField, APasteCanBeUndone) {
    session.host.clipboard = "ds\r\n";
    shortcut("v");
    EXPECT_EQ(text(), "Ann Leeds");
    shortcut("z");
    EXPECT_EQ(text(), "Ann Lee");
}

TEST_F(NameField, DoneTakesWhatIsStillBeingComposed) {
    session.send({.type = InputEvent::Type::composition, .name = "小"});
    session.use("accept");
    EXPECT_EQ(session.game.preferences().settings().name, "Ann Lee小");
}

TEST_F(NameField, AGamepadTypesOnKeysOfTheScreen) {
    for (const char* button : {"pad_leftshoulder", "pad_dpdown", "pad_dpright", "pad_a", "pad_start"}) {
        session.tap(button);
    }
    EXPECT_EQ(session.game.preferences().settings().name, "Ann LeBe");
}

TEST_F(NameField, ItAndItsButtonStayAboveAPhonesKeyboard) {
    session.pixels = {360, 640};
    session.game.set_surface({.covered_after = {0, 360}, .has_touch = true});
    session.settle();
    EXPECT_LT(field().max.y, 280);
    EXPECT_LE(session.menu().find("accept")->geometry.box.max.y, 280);
}

} // namespace
} // namespace hopstone::testing
