#include "engine/platform/system.hpp"
#include "game/shell/desktop/app.hpp"
#include "game/shell/game.hpp"
#include "tests/support/desktop/offscreen.hpp"
#include "tests/support/desktop/x_desktop.hpp"
#include "tests/support/game/labels.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

/// The real frame loop in this process, where SDL can be given devices that do not exist.
class Devices : public ::testing::Test {
protected:
    Devices() {
        go_offscreen();
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        game.go(route::Title{});
        app.emplace(desktop, game, WindowOptions{Vec2{640, 480}, 60});
        await_text("Hopstone");
    }

    void turn() { engine::sleep_for(app->frame()); }

    /// How long a button is held. Nothing is waited for in this way.
    void run_for(double ms) {
        const double end = clock_ms() + ms;
        // More than once, in case the first turn uses up the time.
        for (int turns = 0; turns < 3 || clock_ms() < end; ++turns) {
            turn();
        }
    }

    void await_text(std::string_view text) {
        await(std::string(text), [&] {
            turn();
            DrawList list{.glyphs = &glyphs, .backdrop = {}, .vertices = {}};
            list.begin({640, 480});
            game.draw(list);
            const auto labels = labels_in(list);
            return std::any_of(labels.begin(), labels.end(),
                               [&](const Label& label) { return label.text.starts_with(characters_of(text)); });
        });
    }

    void await_input_method(bool is_on) {
        await("the input method", [&] {
            turn();
            return (SDL_IsTextInputActive() == SDL_TRUE) == is_on;
        });
    }

    [[nodiscard]] int logged(const std::string& event) const {
        const std::string log = contents_of(data / "log");
        int count = 0;
        for (std::size_t at = 0; (at = log.find('"' + event + '"', at)) != std::string::npos; ++at) {
            ++count;
        }
        return count;
    }

    void plug_in() {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        pad_index = index;
        await("the game to open the pad", [&] {
            turn();
            pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
            return pad != nullptr;
        });
    }

    void hold(SDL_GameControllerButton button, double ms = 40) {
        SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
        run_for(ms);
        SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
        run_for(60);
    }

    /// At a place given as parts of the window.
    void touch(Uint32 type, SDL_FingerID finger, float x, float y) {
        SDL_Event event{};
        event.tfinger.type = type;
        event.tfinger.fingerId = finger;
        event.tfinger.x = x;
        event.tfinger.y = y;
        SDL_PushEvent(&event);
        run_for(30);
    }

    Scratch data;
    LegibleGlyphs glyphs{ASSETS_DIR "/fonts"};
    Desktop desktop{data / "log"};
    Game game{desktop, system_clock(), {ASSETS_DIR, data.path()}, engine::Executor::Threading::threads, "en"};
    std::optional<App> app;
    SDL_Joystick* pad = nullptr;
    int pad_index = 0;
};

TEST_F(Devices, AGamepadAloneGoesFromTheTitleThroughARunToTheScores) {
    plug_in();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    await_text("Hold A to charge");
    SDL_JoystickDetachVirtual(pad_index);
    await_text("Paused");
    EXPECT_EQ(logged("launch"), 0);

    plug_in();
    hold(SDL_CONTROLLER_BUTTON_START);
    for (int hops = 1; logged("miss") == 0; ++hops) {
        hold(SDL_CONTROLLER_BUTTON_A, 150);
        await("the hop to end", [&] {
            turn();
            return logged("land") + logged("miss") == hops;
        });
    }
    await_text("Play again");
    // The card takes no press until it can have been read.
    run_for(500);
    hold(SDL_CONTROLLER_BUTTON_B);
    await_text("Hopstone");
    hold(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -30000);
    run_for(60);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    run_for(60);
    hold(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    hold(SDL_CONTROLLER_BUTTON_A);
    await_text("All time");
    await_text("Highest");
    const auto runs = game.store().ask([](Store& store) { return store.top_under_any_rules(tables::endless, -1); });
    game.executor().finish(engine::Lane::saving);
    EXPECT_EQ(runs.get().size(), 1);
}

// SDL reports a touch twice: as a finger, and as a mouse.
TEST_F(Devices, ATouchIsOnePress) {
    game.preferences().change([](Settings& settings) { settings.charge = ChargeStyle::notches; });
    for (const bool down : {true, false}) {

        SDL_Event mouse{};
        mouse.button = {
            down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, 0, 0, SDL_TOUCH_MOUSEID, SDL_BUTTON_LEFT, 0, 1, 0, 20, 260};
        SDL_PushEvent(&mouse);
        touch(down ? SDL_FINGERDOWN : SDL_FINGERUP, 1, 0.03F, 0.54F);
    }
    await_text("100 ms");
    game.go(route::Title{});
    await_text("Tap to add a notch");
}

TEST_F(Devices, ASecondFingerPausesWhileTheFirstHoldsAndTheScreensaverFollows) {
    touch(SDL_FINGERDOWN, 1, 0.03F, 0.54F);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    // One that brushes the screen elsewhere does not let go of the charge.
    touch(SDL_FINGERDOWN, 2, 0.5F, 0.5F);
    touch(SDL_FINGERUP, 2, 0.5F, 0.5F);
    touch(SDL_FINGERDOWN, 3, 0.95F, 0.067F);
    await_text("Paused");
    touch(SDL_FINGERUP, 3, 0.95F, 0.067F);
    touch(SDL_FINGERUP, 1, 0.03F, 0.54F);
    EXPECT_EQ(logged("launch"), 0);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(Devices, NothingIsDrawnInAWindowThatCannotBeSeen) {
    SDL_HideWindow(SDL_GL_GetCurrentWindow());
    await("the last frame to be finished", [&] { return app->frame() > 1; });
    for (int turns = 0; turns < 20; ++turns) {
        EXPECT_GT(app->frame(), 1);
    }
}

TEST_F(Devices, AnInputMethodIsOnOnlyWhileTypingAndTheScreensaverIsAllowed) {
    EXPECT_FALSE(SDL_IsTextInputActive());
    game.go(route::NameEntry{});
    await_input_method(true);

    game.handle({.type = InputEvent::Type::press, .name = "escape"});
    await_input_method(false);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

} // namespace
} // namespace hopstone::testing
