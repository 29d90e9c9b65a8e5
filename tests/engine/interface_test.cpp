#include "engine/core/input_stamps.hpp"
#include "engine/draw/camera.hpp"

#include <gtest/gtest.h>

namespace engine {
namespace {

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

std::vector<Millis> times_of(InputStamps& stamps, std::vector<InputEvent> events) {
    stamps.apply(events, true);
    std::vector<Millis> times(events.size());
    std::transform(events.begin(), events.end(), times.begin(), [](const InputEvent& event) { return event.time; });
    return times;
}

/// A first key press has shown that the device's clock is 5000 ms behind the wall clock.
InputStamps calibrated_stamps() {
    InputStamps stamps;
    stamps.add({{}, true, 100});
    EXPECT_EQ(times_of(stamps, {{InputEvent::Type::press, Device::keyboard, "space", 5100}}),
              std::vector<Millis>{5100});
    return stamps;
}

TEST(InputStamps, TimeTheEventsThatTheyBelongToInAnyOrder) {
    InputStamps stamps = calibrated_stamps();

    // Two keys and a click, read late, and in another order than their stamps.
    stamps.add({pointer_button, true, 190});
    stamps.add({{}, false, 200});
    stamps.add({{}, false, 210});
    EXPECT_EQ(times_of(stamps, {{InputEvent::Type::release, Device::keyboard, "space", 5230},
                                {InputEvent::Type::release, Device::keyboard, "a", 5230},
                                {InputEvent::Type::press, Device::mouse, "mouse_left", 5230}}),
              (std::vector<Millis>{5200, 5210, 5190}));
}

TEST(InputStamps, LeaveEventsAloneWhenAStampIsMissing) {
    InputStamps stamps = calibrated_stamps();

    // An input method has swallowed one stamp of two, and then sends it by itself.
    stamps.add({{}, true, 300});
    EXPECT_EQ(times_of(stamps, {{InputEvent::Type::press, Device::keyboard, "a", 5330},
                                {InputEvent::Type::press, Device::keyboard, "b", 5330}}),
              (std::vector<Millis>{5330, 5330}));
    stamps.add({{}, true, 310});
    EXPECT_TRUE(times_of(stamps, {}).empty());
    EXPECT_EQ(times_of(stamps, {{InputEvent::Type::press, Device::keyboard, "c", 5400}}), std::vector<Millis>{5400});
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
