#include "engine/draw/clipping.hpp"
#include "engine/ui/menu.hpp"
#include "engine/ui/text_editor.hpp"
#include "engine/ui/widgets.hpp"

#include <gmock/gmock.h>

namespace engine {
namespace {

using ::testing::ElementsAre;

/// Every character is half as wide as the text is tall.
class HalfSquareGlyphs final : public Glyphs {
public:
    double advance(char32_t /*character*/, Weight /*weight*/) override { return 0.5; }
    Glyph picture(char32_t /*character*/, Weight /*weight*/, int /*pixel_size*/) override { return {}; }
};

class WidgetTree : public ::testing::Test {
protected:
    void show(Widget root, Vec2 size = {300, 200}, double scale = 1, double least_target = 0) {
        menu.show(std::move(root), {{{0, 0}, size}, scale, least_target, &glyphs});
    }

    Widget button(const std::string& id) {
        return ui::button(id, "x", [this, id] { activated.push_back(id); });
    }

    /// Each is 44 tall, and they are 8 apart.
    Widget buttons(int count) {
        Widget all = ui::column();
        for (int i = 0; i < count; ++i) {
            all.add(button(std::to_string(i)));
        }
        return all;
    }

    [[nodiscard]] Bounds box(std::string_view id) const { return menu.find(id)->geometry.box; }
    [[nodiscard]] double scrolled() const { return menu.find("list")->geometry.scrolled; }

    void keys(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            menu.handle({.type = InputEvent::Type::press, .name = name});
        }
    }

    void finger(InputEvent::Type type, Vec2 at, Millis time = 0) {
        menu.handle({type, Device::touch, type == InputEvent::Type::move ? "" : "mouse_left", time, at});
    }

    HalfSquareGlyphs glyphs;
    Menu menu;
    std::vector<std::string> activated;
};

TEST_F(WidgetTree, ARowSharesSpareWidthByGrowth) {
    show(ui::column(ui::row(ui::spacer(1).with_id("a"), button("fixed"), ui::spacer(3).with_id("b")).spaced(0)),
         {444, 100});
    EXPECT_EQ(box("a").size().x, 100);
    EXPECT_EQ(box("b").min.x, 144);
}

TEST_F(WidgetTree, ARowThatIsTooWideTakesAnotherLine) {
    show(ui::column(ui::row(button("a"), button("b"), button("c"))), {100, 200});
    EXPECT_EQ(box("b").min, Vec2(52, 0));
    EXPECT_EQ(box("c").min, Vec2(0, 52));
}

TEST_F(WidgetTree, AGridHasAsManyColumnsAsFit) {
    Widget grid = buttons(5);
    grid.flow = Flow::grid;
    grid.columns = 5;
    show(ui::column(std::move(grid)), {166, 200});
    EXPECT_EQ(box("2"), (Bounds{{116, 0}, {166, 44}}));
    EXPECT_EQ(box("3").min, Vec2(0, 52));
}

TEST_F(WidgetTree, TextWrapsAndKeepsItsSize) {
    show(ui::column(ui::text("aaaa bbbb cccc", 20).with_id("text")), {95, 200});
    EXPECT_EQ(menu.find("text")->geometry.text_lines.size(), 2);
    EXPECT_EQ(box("text").size().y, 2 * 27);
}

TEST_F(WidgetTree, LengthsFollowTheScale) {
    show(ui::column(button("a")).padded({10, 5}), {300, 200}, 2);
    EXPECT_EQ(box("a"), (Bounds{{20, 10}, {280, 98}}));
}

TEST_F(WidgetTree, AControlIsRaisedToTheLeastTarget) {
    show(ui::column(button("a").at_least({0, 20})), {300, 200}, 1, 60);
    EXPECT_EQ(box("a").size().y, 60);
}

TEST_F(WidgetTree, AListGivesUpTheHeightThatIsLacking) {
    show(ui::column(ui::list("list", buttons(10)), button("foot")));
    EXPECT_EQ(box("foot").max.y, 200);
    EXPECT_EQ(menu.find("list")->geometry.scroll_range, (10 * 52 - 8) - (200 - 52));
}

TEST_F(WidgetTree, AScreenWithNoListScrollsWhole) {
    show(buttons(10));
    EXPECT_EQ(menu.root().geometry.scroll_range, (10 * 52 - 8) - 200);
}

TEST_F(WidgetTree, ArrowsGoToWhatLiesThatWayAndStopAtTheEdge) {
    show(ui::grid(2, button("0"), button("1"), button("2"), button("3")));
    keys({"down", "down", "down", "return", "pad_dpright", "pad_a", "up", "space", "tab", "return"});
    EXPECT_THAT(activated, ElementsAre("2", "3", "1", "2"));
}

TEST_F(WidgetTree, AClickMustBeginAndEndOnOneButton) {
    show(buttons(2));
    finger(InputEvent::Type::release, {50, 20});
    finger(InputEvent::Type::press, {50, 20});
    finger(InputEvent::Type::release, {50, 70});
    finger(InputEvent::Type::press, {50, 70});
    finger(InputEvent::Type::release, {60, 75});
    EXPECT_THAT(activated, ElementsAre("1"));
}

TEST_F(WidgetTree, AChoosersArrowsStepEachWay) {
    std::vector<int> steps;
    show(ui::column(ui::chooser(
        "c", "Label", "v", [&](int by) { steps.push_back(by); }, 100)));
    for (const double x : {300 - 44 - 100 - 22, 300 - 22}) {
        finger(InputEvent::Type::press, {x, 20});
        finger(InputEvent::Type::release, {x, 20});
    }
    EXPECT_THAT(steps, ElementsAre(-1, 1));
}

class ScrollingList : public WidgetTree {
protected:
    ScrollingList() { describe(); }
    void describe() { show(ui::column(ui::list("list", buttons(10)), button("foot"))); }
};

TEST_F(ScrollingList, FollowsAFingerAndActivatesNothing) {
    finger(InputEvent::Type::press, {50, 120});
    finger(InputEvent::Type::move, {50, 30}, 100);
    finger(InputEvent::Type::release, {50, 30}, 500);
    menu.advance(1);
    EXPECT_EQ(scrolled(), 90);
    EXPECT_THAT(activated, ElementsAre());
}

TEST_F(ScrollingList, RunsOnAfterAFlingAndThenRests) {
    finger(InputEvent::Type::press, {50, 120});
    finger(InputEvent::Type::move, {50, 90}, 100);
    finger(InputEvent::Type::release, {50, 90}, 110);
    for (int frame = 0; frame < 120; ++frame) {
        menu.advance(1.0 / 60);
    }
    EXPECT_GT(scrolled(), 50);
    EXPECT_FALSE(menu.is_scrolling());
}

TEST_F(ScrollingList, FollowsTheWheelAsFarAsItsEnd) {
    menu.handle({.type = InputEvent::Type::wheel, .value = {0, -100}});
    EXPECT_EQ(box("9").max.y, box("list").max.y);
}

TEST_F(ScrollingList, KeepsTheFocusInViewAndIsLeftOnlyAtItsEnd) {
    for (int i = 0; i < 10; ++i) {
        keys({"stick_down"});
        ASSERT_EQ(menu.focused()->id, std::to_string(i));
        EXPECT_LE(menu.focused()->geometry.box.max.y, box("list").max.y);
    }
    keys({"down"});
    EXPECT_EQ(menu.focused()->id, "foot");
}

TEST_F(ScrollingList, HidesWhatIsScrolledAwayFromThePointer) {
    EXPECT_TRUE(box("2").contains({50, 147}));
    menu.handle({.type = InputEvent::Type::wheel, .value = {0, -0.25}});
    EXPECT_TRUE(box("3").contains({50, 152}));
    EXPECT_EQ(menu.control_at({50, 152}), nullptr);
}

TEST_F(ScrollingList, KeepsItsPlaceAndFocusWhenDescribedAgain) {
    menu.focus("7");
    const double before = scrolled();
    describe();
    EXPECT_GT(before, 0);
    EXPECT_EQ(scrolled(), before);
    EXPECT_EQ(menu.focused()->id, "7");
}

TEST_F(WidgetTree, KeysScrollAListOfTextAlone) {
    show(ui::column(button("back"), ui::list("list", ui::text(std::string(900, 'a')))));
    keys({"down", "down", "down"});
    EXPECT_GT(scrolled(), 100);
    keys({"pageup", "pageup"});
    EXPECT_EQ(scrolled(), 0);
}

TEST(Clipping, KeepsJustTheAreaOfATurnedShapeThatIsInside) {
    DrawList list;
    list.begin({100, 100});
    // A square on its corner, cut through its middle.
    for (const std::array<float, 2> corner : {std::array{50.F, 10.F}, {90.F, 50.F}, {50.F, 90.F}, {10.F, 50.F}}) {
        list.vertices.push_back({corner, corner, {}, {}});
    }
    clip(list, 0, {{0, 30}, {100, 70}});
    double area = 0;
    for (std::size_t i = 0; i < list.vertices.size(); ++i) {
        const auto& from = list.vertices[i].pixel;
        const auto& to = list.vertices[i - i % 4 + (i + 1) % 4].pixel;
        area += cross({from[0], from[1]}, {to[0], to[1]}) / 2;
        EXPECT_EQ(list.vertices[i].local, from);
    }
    EXPECT_NEAR(area, 80 * 80 / 2.0 - 2 * (40 * 20 / 2.0), 0.01);
}

class Typed : public ::testing::Test {
protected:
    void key(const char* name, bool control = false, bool shift = false) {
        editor.handle({.type = InputEvent::Type::press, .name = name, .control = control, .shift = shift});
    }
    void type(const char* text) { editor.handle({.type = InputEvent::Type::text, .name = text}); }

    TextEditor editor{"hop 石", 8};
};

TEST_F(Typed, TextGoesInAtTheCaret) {
    key("left");
    type("跳");
    EXPECT_EQ(editor.text(), "hop 跳石");
}

TEST_F(Typed, TextTakesThePlaceOfTheSelection) {
    key("home");
    key("right", true, true);
    EXPECT_EQ(editor.selected_text(), "hop ");
    type("a");
    EXPECT_EQ(editor.text(), "a石");
}

TEST_F(Typed, ChangesAreUndoneAndRedone) {
    key("backspace");
    type("x");
    key("z", true);
    key("z", true);
    EXPECT_EQ(editor.text(), "hop 石");
    key("y", true);
    EXPECT_EQ(editor.text(), "hop ");
}

TEST_F(Typed, TextStopsAtTheLimit) {
    type("123456");
    EXPECT_EQ(editor.text(), "hop 石123");
}

TEST_F(Typed, LineBreaksBecomeSpaces) {
    editor.insert("a\r\nb");
    EXPECT_EQ(editor.text(), "hop 石a ");
}

TEST_F(Typed, ACompositionCountsAndKeepsTheKeys) {
    key("home");
    editor.handle({.type = InputEvent::Type::composition, .name = "xi"});
    key("delete");
    EXPECT_EQ(editor.text(), "xihop 石");
}

TEST_F(Typed, AGamepadMovesErasesAndUndoes) {
    key("pad_leftshoulder");
    key("pad_x");
    EXPECT_EQ(editor.text(), "hop石");
    key("pad_y");
    EXPECT_EQ(editor.text(), "hop 石");
}

} // namespace
} // namespace engine
