#include "engine/ui/screen_stack.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace engine {
namespace {

/// Writes down the buttons that reach it: "a" for a press, "a^" for a release and "a*" for a repeat.
struct ListeningScreen final : Screen {
    explicit ListeningScreen(std::string& log) : heard(log) {}

    void handle(const InputEvent& event) override {
        using Type = InputEvent::Type;
        heard += event.name + (event.type == Type::release ? "^" : "") + (event.type == Type::repeat ? "*" : "") + ' ';
        if (on_event) {
            on_event(event);
        }
    }
    bool take_if_held(const InputEvent& press) override {
        heard += takes_holds ? press.name + "? " : "";
        return takes_holds;
    }
    void draw(DrawList& /*list*/) const override {}

    std::string& heard;
    bool takes_holds = false;
    std::function<void(const InputEvent&)> on_event;
};

/// A first screen that opens a second when Enter goes down or the pointer comes up.
class StrayPresses : public ::testing::Test {
protected:
    using Type = InputEvent::Type;

    StrayPresses() {
        auto screen = std::make_unique<ListeningScreen>(first_heard);
        screen->on_event = [this](const InputEvent& event) {
            if (event.presses("return") || (event.type == Type::release && event.name == pointer_button)) {
                stack.push(second());
            }
        };
        stack.push(std::move(screen));
        stack.update(0);
    }

    std::unique_ptr<ListeningScreen> second() {
        auto screen = std::make_unique<ListeningScreen>(second_heard);
        screen->takes_holds = second_takes_holds;
        return screen;
    }

    void tap(const std::string& button, Millis at, Device device = Device::keyboard, Vec2 place = {0, 0}) {
        stack.handle({Type::press, device, button, at, place});
        stack.handle({Type::release, device, button, at + 80, place});
    }

    ScreenStack stack;
    std::string first_heard;
    std::string second_heard;
    bool second_takes_holds = false;
};

TEST_F(StrayPresses, TheRestOfAPressStaysOffTheScreenThatItOpened) {
    stack.handle({.type = Type::press, .name = "return", .time = 1000});
    stack.handle({.type = Type::repeat, .name = "return", .time = 1500});
    stack.handle({.type = Type::release, .name = "return", .time = 1600});
    EXPECT_EQ(second_heard, "");
}

TEST_F(StrayPresses, ADoubleTapsGapIsCountedFromTheRelease) {
    tap("return", 1000);
    tap("return", 1080 + 300);
    EXPECT_EQ(second_heard, "");
}

TEST_F(StrayPresses, ALaterPressOfTheSameButtonIsTheNewScreens) {
    tap("return", 1000);
    tap("return", 1080 + 350);
    EXPECT_EQ(second_heard, "return return^ ");
}

TEST_F(StrayPresses, AnotherKeyIsTakenAtOnceAndEndsTheDoubleTap) {
    tap("return", 1000);
    tap("down", 1090);
    tap("return", 1180);
    EXPECT_EQ(second_heard, "down down^ return return^ ");
}

TEST_F(StrayPresses, APressAfterTheFocusWasLostIsNoSecondClick) {
    tap("return", 1000);
    stack.handle({.type = Type::interrupt, .name = "lost", .time = 1100});
    tap("return", 1200);
    EXPECT_EQ(second_heard, "lost return return^ ");
}

TEST_F(StrayPresses, AMouseThatWasAimedAgainIsTakenAtOnce) {
    tap("mouse_left", 1000, Device::mouse, {100, 100});
    tap("mouse_left", 1100, Device::mouse, {108, 95});
    EXPECT_EQ(second_heard, "");
    tap("mouse_left", 1200, Device::mouse, {100, 200});
    EXPECT_EQ(second_heard, "mouse_left mouse_left^ ");
}

TEST_F(StrayPresses, ASecondTouchIsStrayWhereverItFalls) {
    tap("mouse_left", 1000, Device::touch, {100, 100});
    tap("second_finger", 1100, Device::touch, {100, 400});
    EXPECT_EQ(second_heard, "");
}

TEST_F(StrayPresses, OneThatBeganBeforeTheScreenOpenedIsNotItsHoweverLateItIsDelivered) {
    tap("a", 1000);
    stack.push(second());
    stack.apply_changes(1300);
    tap("b", 1200);
    EXPECT_EQ(second_heard, "");
}

TEST_F(StrayPresses, AnUnaskedScreenTakesNoButtonUntilItCanHaveBeenRead) {
    stack.push_unasked(second(), 400);
    stack.update(1000);
    tap("a", 1399);
    tap("b", 1400);
    EXPECT_EQ(second_heard, "b b^ ");
}

TEST_F(StrayPresses, AScreenThatTellsHoldsFromClicksIsOfferedOneWithItsRelease) {
    second_takes_holds = true;
    tap("return", 1000);
    tap("return", 1200);
    EXPECT_EQ(second_heard, "return? return^ ");
}

TEST_F(StrayPresses, OneThatIsPassedDownIsWhollyTheLowerScreensAndSoIsTheNext) {
    auto cover = second();
    cover->on_event = [this](const InputEvent& /*event*/) { stack.pop_and_pass(); };
    stack.push(std::move(cover));
    tap("space", 1000);
    tap("space", 1100);
    EXPECT_EQ(first_heard, "space space^ space space^ ");
}

} // namespace
} // namespace engine
