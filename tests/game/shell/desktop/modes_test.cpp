#include "tests/game/shell/desktop/real_window.hpp"
#include "tests/support/courses.hpp"

#include <csignal>

namespace hopstone::testing {
namespace {

TEST_F(RealWindow, EndlessIsPlayedMissedStartedAgainAndStored) {
    start({"--seed", "7"});
    for (int jump = 0; jump < 4; ++jump) {
        land(7);
    }
    const Json over = fall();
    EXPECT_GE(over["score"], 4);
    EXPECT_EQ(simulate(7, jumps_in(*game))["score"], over["score"]);

    const std::size_t launches = game->all("launch").size();
    // The card takes no press until it can have been read.
    sleep_ms(500);
    desktop.tap("mouse_left");
    game->next("ready");
    desktop.hold("mouse_left", 700);
    game->next("land");
    EXPECT_EQ(game->all("launch").size(), launches + 1);
    EXPECT_LE(game->quit()["max_draw_calls"], 4);
    EXPECT_EQ(table("endless")[0]["score"], over["score"]);
    EXPECT_EQ(tables_in_use(), Strings{"endless"});
}

TEST_F(RealWindow, AMissIsSharedWithAPictureAndTriedAgain) {
    data.write("settings.toml", "format = 1\nname = \"Ann\"\n");
    start({"--seed", "7"});
    desktop.hold("mouse_left", 380);
    game->next("over");
    use("share");
    const std::string picture = data / "screenshots/hopstone-7-0.jpg";
    await("the picture", [&] { return std::filesystem::exists(picture); });
    EXPECT_THAT(contents_of(picture), ::testing::StartsWith("\xff\xd8"));
    EXPECT_THAT(contents_of(picture).size(), ::testing::AllOf(::testing::Gt(30000), ::testing::Lt(300000)));

    use("retry");
    EXPECT_EQ(game->next("start")["mode"], "retry");
    sleep_ms(500);
    desktop.hold("mouse_left", 700);
    game->next("land");
    game->quit();
    EXPECT_EQ(table("endless").size(), 1);
    EXPECT_EQ(table("endless")[0]["score"], 0);
}

TEST_F(RealWindow, DailyGoesInItsOwnTable) {
    start({"--mode", "daily"});
    land(game->all("start").at(0)["seed"]);
    const Json over = fall();
    EXPECT_EQ(table("daily")[0]["score"], over["score"]);
    EXPECT_EQ(tables_in_use(), Strings{"daily"});
}

TEST_F(RealWindow, ACourseGoesInItsOwnTable) {
    start({"--course", data.write("one.toml", one_jump_course)});
    desktop.hold("mouse_left", 700);
    EXPECT_EQ(game->next("over")["strokes"], 1);
    EXPECT_EQ(tables_in_use(), Strings{"courses"});
}

TEST_F(RealWindow, PracticeGoesInNoTable) {
    start({"--mode", "practice", "--seed", "7"});
    desktop.press("Left");
    game->next("miss");
    desktop.release("Left");
    game->next("ready");
    land(7);
    game->quit();
    EXPECT_EQ(tables_in_use(), Strings{});
}

TEST_F(RealWindow, DodgeGoesInItsOwnTableAndItsReplayVerifiesAndPlays) {
    start({"--mode", "dodge", "--seed", "1"});
    for (bool right = true; game->all("over").empty(); right = !right) {
        desktop.hold(right ? "Right" : "a", 1200);
    }
    const Json over = game->next("over");
    game->quit();
    EXPECT_EQ(tables_in_use(), Strings{"dodge"});
    run_hopstone({"export", over["id"].dump(), data / "run", "--data-dir", data.path()});
    EXPECT_EQ(run_hopstone({"verify", data / "run"}).status, 0);

    game.emplace(desktop, data.path(), Strings{"replay", data / "run"});
    desktop.tap("Up");
    EXPECT_EQ(game->next("watched")["score"], over["score"]);
}

TEST_F(RealWindow, NotchesGoInTheAssistedTable) {
    data.write("settings.toml", "format = 1\ncharge = \"notches\"\n");
    start({"--seed", "7"});
    for (const char* button : {"mouse_left", "mouse_left", "space", "mouse_right"}) {
        desktop.tap(button);
    }
    EXPECT_EQ(game->next("launch")["hold_ms"], 300);
    game->next("over");
    EXPECT_EQ(tables_in_use(), Strings{"assisted"});
}

TEST_F(RealWindow, ARunSurvivesAKillAndIsContinued) {
    start({"--seed", "7"});
    land(7);
    const Json score = game->all("land").back()["score"];
    await("the jump to be stored", [&] {
        return run_hopstone({"export", "1", data / "run", "--data-dir", data.path()}).status == 0;
    });
    game->process().signal(SIGKILL);
    game->process().wait();

    game.emplace(desktop, data.path(), Strings{});
    ASSERT_EQ(game->next("title")["can_continue"], true);
    desktop.tap("Tab");
    desktop.tap("Return");
    EXPECT_EQ(game->next("continue")["score"], score);
}

TEST_F(RealWindow, TheEditorsWorkOutlastsAKillAndIsSaved) {
    const Strings command{"edit", data / "mine.toml", "--size", "1280x720"};
    game.emplace(desktop, data.path(), command);
    game->next("edit");
    desktop.point_at(60, 110);
    desktop.press("mouse_left");
    desktop.point_at(560, 450);
    desktop.release("mouse_left");
    await("a copy of the work", [&] { return std::filesystem::exists(data / "drafts/1.draft"); });
    game->process().signal(SIGKILL);
    game->process().wait();

    game.emplace(desktop, data.path(), command);
    // A press that comes before its screen is open does not count there.
    const auto await_screen = [this](std::string_view name) {
        await(std::string(name), [&] { return game->next("screen")["name"] == name; });
    };
    await_screen("choice");
    desktop.tap("Down");
    desktop.tap("Return");
    game->next("edit");
    await_screen("editor");
    desktop.press("Control_L");
    desktop.tap("s");
    desktop.release("Control_L");
    game->next("saved");
    EXPECT_EQ(Json::parse(run_hopstone({"check", data / "mine.toml"}).out)["strokes"], 2);
}

} // namespace
} // namespace hopstone::testing
