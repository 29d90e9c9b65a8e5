#include "engine/gl/image.hpp"
#include "tests/game/shell/desktop/real_window.hpp"
#include "tests/support/listening.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

namespace hopstone::testing {
namespace {

TEST_F(RealWindow, LosingFocusMidChargeNeverLaunchesAndTheNextPressWorks) {
    start({"--seed", "7"});
    for (const std::string button : {"mouse_left", "space"}) {
        for (const bool minimise : {false, true}) {
            const std::size_t launches = game->all("launch").size();
            desktop.press(button);
            sleep_ms(300);
            // Minimising ends the pointer's grab, so the release goes elsewhere.
            if (minimise) {
                desktop.minimise_game();
            } else {
                desktop.focus_another_window();
            }
            game->next("pause");
            desktop.release(button);
            desktop.focus_game();
            land(7, button);
            EXPECT_EQ(game->all("launch").size(), launches + 1) << button;
        }
    }
}

TEST_F(RealWindow, AKeyHeldThroughARefocusIsNoPress) {
    start({"--seed", "7"});
    desktop.press("space");
    desktop.focus_another_window();
    game->next("pause");
    desktop.focus_game();
    sleep_ms(1000);
    desktop.release("space");
    game->quit();
    EXPECT_TRUE(game->all("resume").empty());
    EXPECT_TRUE(game->all("launch").empty());
}

TEST_F(RealWindow, PlayGoesOnWhenNobodyIsReadingItsComplaints) {
    data.write("settings.toml", "music = loud\n");
    const std::string to_a_closed_pipe = R"(exec 3> >(true); wait $!; exec "$@" 2>&3)";
    Process process(
        {"bash", "-c", to_a_closed_pipe, "bash", HOPSTONE_PROGRAM, "--data-dir", data.path(), "--log", "/dev/stdout"},
        {desktop.variable()});
    await("the first frame", [&] { return !process.running() || process.out().find("ready") != std::string::npos; });
    EXPECT_NE(process.out().find("notice"), std::string::npos);
    EXPECT_TRUE(process.running());
}

TEST_F(RealWindow, AKeyHeldPastAutoRepeatIsOneHold) {
    start({"--seed", "7"});
    desktop.hold("space", 1300);
    EXPECT_GT(game->next("launch")["hold_ms"], 1200);
    game->quit();
    EXPECT_EQ(game->all("launch").size(), 1);
}

TEST_F(RealWindow, AReleaseOutsideTheWindowStillLaunches) {
    start({"--seed", "7"});
    desktop.press("mouse_left");
    desktop.point_at(-100, 260);
    sleep_ms(700);
    desktop.release("mouse_left");
    EXPECT_GT(game->next("launch")["hold_ms"], 600);
}

TEST_F(RealWindow, AFiveSecondStallInFlightChangesNothingAboutTheLanding) {
    start({"--seed", "7"});
    desktop.hold("mouse_left", 700);
    game->next("launch");
    game->process().signal(SIGSTOP);
    sleep_ms(5000);
    game->process().signal(SIGCONT);
    game->next("pause");
    EXPECT_TRUE(game->all("land").empty());
    desktop.tap("Escape");
    const Json landing = game->next("land");
    const Json expected = simulate(7, jumps_in(*game));
    EXPECT_EQ(landing["result"], expected["jumps"][0]["result"]);
    EXPECT_EQ(landing["score"], expected["score"]);
}

TEST_F(RealWindow, DrawsNoFasterThanItsCap) {
    const double began = clock_ms();
    start({"--max-fps", "10", "--seed", "7"});
    land(7);
    const Json frames = game->quit()["frames"];
    EXPECT_LE(frames, 10 * (clock_ms() - began) / 1000 + 2);
}

TEST_F(RealWindow, FillsTheScreenAndSavesAPictureOfIt) {
    start({});
    EXPECT_FALSE(desktop.game_has_property("_NET_WM_BYPASS_COMPOSITOR"));
    EXPECT_TRUE(desktop.game_has_property("_NET_WM_ICON"));
    desktop.tap("F11");
    await("full screen", [&] { return desktop.game_size() == std::array{1600, 900}; });
    // The game may hear of its new size later than the desktop does.
    for (int number = 1, width = 0; width != 1600; ++number) {
        ASSERT_LT(number, 100);
        desktop.tap("F12");
        const std::string path = data / fmt::format("screenshots/hopstone-{:03}.png", number);
        await("a picture", [&] { return (width = engine::load_png(path).width) > 0; });
    }
    desktop.press("Alt_L");
    desktop.tap("Return");
    desktop.release("Alt_L");
    await("the window", [&] { return desktop.game_size() == std::array{640, 480}; });
    EXPECT_TRUE(game->all("launch").empty());
}

TEST_F(RealWindow, TooOldAnOpenGlIsNamed) {
    const Finished result = run_hopstone({}, {desktop.variable(), "MESA_GL_VERSION_OVERRIDE=2.1"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, ::testing::HasSubstr("OpenGL 3.3 is needed, but the graphics driver offers 2.1"));
}

TEST_F(RealWindow, PlaysInSilenceWithNoAudioDeviceOrOneThatFails) {
    for (const char* device : {"/no/such/device", "/dev/full"}) {
        start({"--seed", "7"}, {"SDL_AUDIODRIVER=disk", std::string("SDL_DISKAUDIOFILE=") + device});
        land(7);
        game->quit();
        EXPECT_EQ(game->all("land").size(), 1);
    }
}

TEST_F(RealWindow, TheChargeRisesInPitchAndNothingClips) {
    data.write("settings.toml", "format = 1\nmusic = 0\neffects = 100\n");
    start({"--seed", "7"}, {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + data / "sound"});
    // Between the first platform and the second.
    desktop.hold("mouse_left", 1100);
    game->next("launch");
    game->next("over");
    await("three seconds of sound",
          [&] { return std::filesystem::file_size(data / "sound") > sizeof(float) * 2 * 3 * engine::sample_rate; });
    game->quit();

    const std::string bytes = contents_of(data / "sound");
    Recording sound{std::vector<float>(bytes.size() / sizeof(float))};
    std::memcpy(sound.samples.data(), bytes.data(), sound.samples.size() * sizeof(float));
    double start = 0;
    while (start < sound.duration() && sound.peak(start, start + 0.01) < 0.01) {
        start += 0.01;
    }
    for (const double into : {0.1, 0.35, 0.6}) {
        EXPECT_GT(sound.pitch_at(start + into + 0.25), sound.pitch_at(start + into) * 1.15) << into;
    }
    EXPECT_LT(sound.peak(0, sound.duration()), 0.95);
}

} // namespace
} // namespace hopstone::testing
