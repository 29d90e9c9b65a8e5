#include "engine/core/device_clock.hpp"
#include "engine/core/frame_pacer.hpp"
#include "engine/draw/camera.hpp"
#include "engine/ui/menu.hpp"

#include <gtest/gtest.h>

namespace engine {
namespace {

/// Two rows of two buttons, each 100 by 40.
struct Keypad {
    Menu menu;
    Menu::Layout layout;
    std::vector<int> activated;

    Keypad() {

        for (int i = 0; i < 4; ++i) {
            const int row = i / 2;
            layout.push_back(
                {Bounds::from_corner({110 * (i % 2), 50 * row}, {100, 40}), [this, i] { activated.push_back(i); }});
        }
    }

    void key(const char* name) { menu.handle({.type = InputEvent::Type::press, .name = name}, layout); }
    void mouse(InputEvent::Type type, Vec2 at) { menu.handle({type, Device::mouse, "mouse_left", 0, at}, layout); }
};

TEST(Menu, ArrowsGoToWhatLiesThatWayAndStopAtTheEdge) {
    Keypad pad;
    for (const char* key : {"down", "down", "down", "return", "pad_dpright", "pad_a", "up", "space", "tab", "return"}) {
        pad.key(key);
    }
    EXPECT_EQ(pad.activated, (std::vector{2, 3, 1, 2}));
}

TEST(Menu, AClickMustBeginAndEndOnOneButton) {
    Keypad pad;
    pad.mouse(InputEvent::Type::release, {50, 20});
    pad.mouse(InputEvent::Type::press, {50, 20});
    pad.mouse(InputEvent::Type::release, {150, 20});
    pad.mouse(InputEvent::Type::press, {150, 70});
    pad.mouse(InputEvent::Type::release, {160, 80});
    EXPECT_EQ(pad.activated, std::vector{3});
}

TEST(DeviceClock, KeepsAHoldExactAcrossTheWrapHoweverLateItIsRead) {
    DeviceClock clock;
    const Millis pressed = clock.translate(0xffffff00U, 5031, false);
    const Millis released = clock.translate(0x100U, 5000 + 512 + 2, true);
    EXPECT_EQ(released - pressed, 512);
}

TEST(DeviceClock, SettlesOnTheQuickestDelivery) {
    DeviceClock clock;
    clock.translate(100, 5130, false);
    clock.translate(200, 5200, false);
    EXPECT_NEAR(static_cast<double>(clock.translate(300, 5325, false)), 5300, 1);
}

TEST(FramePacer, KeepsItsRateAndDoesNotHurryAfterAStall) {
    FramePacer pacer;
    const auto frames_between = [&](int from, int to) {
        int frames = 0;
        for (int now = from; now < to; ++now) {
            if (pacer.due(now)) {
                pacer.begin_frame(now, 1000.0 / 144);
                ++frames;
            }
        }
        return frames;
    };
    EXPECT_NEAR(frames_between(0, 1000), 144, 1);
    EXPECT_NEAR(frames_between(6000, 7000), 144, 1);
}

TEST(Camera, WaitsOutItsDelayAndStillArrivesOnTime) {
    Camera camera;
    camera.glide_to({8, 0}, 0.5, 0.1);
    camera.advance(0.08);
    EXPECT_EQ(camera.centre().x, 0);
    camera.advance(0.22);
    EXPECT_NEAR(camera.centre().x, 4, 1e-9);
    camera.advance(0.201);
    EXPECT_EQ(camera.centre(), Vec2(8, 0));
}

TEST(Camera, ArrivesOnTimeByOnePathAtAnyFrameRateAndThenHoldsStill) {
    for (const int frames : {2, 12, 144}) {
        Camera camera;
        camera.glide_to({8, 0}, 0.4);
        for (int frame = 0; frame < frames / 2; ++frame) {
            camera.advance(0.4 / frames);
        }
        EXPECT_NEAR(camera.centre().x, 4, 1e-9);
        camera.advance(0.201);
        EXPECT_EQ(camera.centre(), Vec2(8, 0));
        EXPECT_FALSE(camera.moving());
    }
}

} // namespace
} // namespace engine
