// Desktops that are set up in other ways than the usual one.

#include "engine/fonts/system_fonts.hpp"
#include "tests/game/shell/desktop/real_window.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

TEST_F(RealWindow, TheLogBeginsWithWhatABugReportNeeds) {
    data.write("settings.toml", "music = loud\n");
    start({"--seed", "7"}, {"LANG=en_US.UTF-8", "LC_ALL=zh_CN.UTF-8"});
    const Json system = game->all("system").at(0);
    EXPECT_EQ(game->first(), system);
    EXPECT_EQ(system["version"], HOPSTONE_VERSION);
    EXPECT_EQ(system["video_driver"], "x11");
    EXPECT_EQ(system["language"], "zh");
    EXPECT_THAT(system["sdl"], ::testing::StartsWith("2."));
    EXPECT_THAT(system["renderer"], ::testing::HasSubstr("llvmpipe"));
    EXPECT_THAT(system["hold_clock"].get<std::string>(), ::testing::AnyOf("event", "poll"));
    EXPECT_EQ(game->all("notice").size(), 1);
}

TEST_F(RealWindow, AKeyWithNoTimeOfItsOwnStillJumps) {
    start({"--seed", "7"});
    desktop.send_key("space", true);
    sleep_ms(700);
    desktop.send_key("space", false);
    EXPECT_GT(game->next("launch")["hold_ms"], 500);
}

TEST_F(RealWindow, PlaysByKeyThroughAnXInputMethod) {
    const Process method({"uim-xim"}, {desktop.variable(), "LANG=C.UTF-8"});
    await("the input method", [&] { return desktop.has_input_method(); });
    start({"--seed", "7"}, {"XMODIFIERS=@im=uim", "LANG=C.UTF-8"});
    land(7, "space");
    land(7, "space");
    EXPECT_EQ(game->all("launch").size(), 2);
}

TEST(Layouts, HaveTheirDirectionsInOnePlace) {
    // Each key is where a US keyboard has A or D, and so pushes the ball off its platform.
    const std::vector<std::pair<Strings, std::string>> layouts{
        {{"fr"}, "q"}, {{"us", "-variant", "dvorak"}, "e"}, {{"il"}, "hebrew_shin"}};
    for (const auto& [layout, key] : layouts) {
        const Scratch data;
        XDesktop desktop;
        desktop.set_layout(layout);
        LiveGame game(desktop, data.path(), {"--mode", "practice", "--seed", "7"});
        game.next("ready");
        desktop.hold(key, 2000);
        EXPECT_NO_THROW(game.next("miss")) << key;
    }
}

TEST(SmallScreen, HoldsTheWindowWhateverSizeWasAskedFor) {
    const Scratch data;
    XDesktop desktop("1024x600");
    for (const char* size : {"1280x720", "1000x600", "5000x400"}) {
        LiveGame game(desktop, data.path(), {"--size", size});
        game.next("ready");
        const auto [width, height] = desktop.game_size();
        // The title bar needs room too.
        EXPECT_TRUE(width > 900 && width < 1024 && height <= 585) << width << "x" << height;
        game.quit();
    }
}

TEST_F(RealWindow, FollowsTheWindowManagerInAndOutOfFullScreen) {
    const auto await_setting = [&](bool on) {
        await("the setting", [&] {
            return contents_of(data / "settings.toml").find(fmt::format("fullscreen = {}", on)) != std::string::npos;
        });
        await("the size", [&] { return desktop.game_size() == (on ? std::array{1600, 900} : std::array{640, 480}); });
        // What follows a change at once is taken for part of it.
        sleep_ms(700);
    };
    start({});
    desktop.toggle_fullscreen();
    await_setting(true);
    desktop.tap("F11");
    await_setting(false);
    desktop.tap("F11");
    await_setting(true);

    desktop.toggle_fullscreen();
    await_setting(false);
}

TEST_F(RealWindow, SoundMovesOnFromADeviceThatHasGone) {
    std::filesystem::create_symlink("/dev/full", data / "default");
    start({"--seed", "7"}, {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + data / "default"});
    if (game->all("system").at(0)["hold_clock"] == "poll") {
        GTEST_SKIP() << "SDL3 follows the default device by itself, and its disk driver has only the one";
    }
    land(7);
    std::filesystem::create_symlink(data.write("other", ""), data / "next");
    std::filesystem::rename(data / "next", data / "default");
    await("sound on the other device",
          [&] { return contents_of(data / "other").find_first_not_of('\0') != std::string::npos; });
    EXPECT_TRUE(game->process().running());
}

TEST_F(RealWindow, PlaysWithOneFontOfAnyKindAndSaysSoIfThereIsNone) {
    const auto config_for = [&](const std::string& folder) {
        return "FONTCONFIG_FILE=" +
               data.write("fonts.conf", fmt::format("<fontconfig><dir>{}</dir><cachedir>{}</cachedir></fontconfig>",
                                                    folder, data / "cache"));
    };
    const Finished none = run_hopstone({}, {desktop.variable(), config_for(data / "fonts")});
    EXPECT_EQ(none.status, 1);
    EXPECT_THAT(none.err, ::testing::HasSubstr("no font"));

    data.write("fonts/only.ttf", contents_of(engine::system_fonts({.families = {"Noto Sans"}}).at(0).path));
    start({"--seed", "7", "--lang", "zh"}, {config_for(data / "fonts")});
    land(7);
}

} // namespace

} // namespace hopstone::testing
