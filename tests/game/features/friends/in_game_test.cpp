#include "game/features/data/bundle.hpp"
#include "tests/support/game/board_game.hpp"

namespace hopstone::testing {

namespace {

using ::testing::IsEmpty;

TEST_F(OnABoard, NothingIsSentBeforeThePlayerAgreesAndThenOnlyTodaysDaily) {
    play(1, {});
    const int score = play(2);
    paste(link);
    EXPECT_TRUE(session->shows("will be sent to board.example/hop"));
    EXPECT_THAT(session->host.requests, IsEmpty());
    enter("Ann");
    session->settle();
    ASSERT_EQ(runs_on_board().size(), 1);
    EXPECT_EQ(runs_on_board()[0]["score"], score);
    EXPECT_TRUE(session->shows("1 Ann You " + std::to_string(score)));
}

TEST_F(OnABoard, ATakenNameCanBeChanged) {
    board.join("ANN");
    join();
    EXPECT_TRUE(session->shows("Someone has that name"));
    session->tap("escape");
    session->settle();
    enter("a");
    EXPECT_EQ(load_membership(folder.path()).value().name, "Anna");
}

TEST_F(OnABoard, ErasingAPlayerFreesTheName) {
    join();
    session->click("Name and devices");
    session->click("Leave the board");
    session->click("Erase me");
    session->settle();
    session->click("Erase for good");
    session->settle();
    EXPECT_EQ(load_membership(folder.path()), std::nullopt);
    EXPECT_EQ(board.try_to_join("Ann").status, 201);
}

TEST_F(OnABoard, AWrongInviteIsExplained) {
    paste(link + "x");
    enter("Ann");
    EXPECT_TRUE(session->shows("This invite is wrong"));
}

TEST_F(OnABoard, FriendsHaveFlagsOnlyOnTheCourseThatTheyPlayed) {
    friend_plays("Bo", 1);
    friend_plays("Cy", 14);
    join();
    session->game.go(route::Play{{.mode = &mode_named("daily")}});
    session->settle();
    EXPECT_TRUE(session->shows("Bo fell here"));
    session->game.go(route::Play{});
    session->settle();
    EXPECT_FALSE(session->shows("fell here"));
}

TEST_F(OnABoard, TheCardSaysWhoWasPassedAndWhoIsNext) {
    friend_plays("Bo", 1);
    const Replay best = friend_plays("Cy", 14);
    join();
    session->game.go(route::Play{{.mode = &mode_named("daily")}});
    session->settle();
    play(4);
    EXPECT_TRUE(session->shows("Passed Bo"));
    EXPECT_TRUE(session->shows("Next: Cy, " + std::to_string(best.score)));
    play(5);
    EXPECT_FALSE(session->shows("Passed"));
    EXPECT_TRUE(session->shows("Next: Cy"));
}

TEST_F(OnABoard, AnyRowCanBeRacedAndARaceIsOnAKnownCourse) {
    board.send(board.join("Bo"), recorded_run(journey_seed(3), 2));
    join();
    session->click("This week");
    session->settle();
    session->click("Bo");
    session->settle();
    session->click(session->game.words()["menu.race"]);
    session->settle();
    session->settle();
    EXPECT_TRUE(session->shows("Level with Bo"));
    play(1, {.seed = journey_seed(99)});
    play(1, {});
    ASSERT_EQ(runs_on_board().size(), 2);
    EXPECT_EQ(runs_on_board()[0]["fresh"], true);
    EXPECT_EQ(runs_on_board()[1]["fresh"], false);
}

TEST_F(OnABoard, RunsWaitThroughADeadServerAndAQuit) {
    join();
    const auto alive = std::exchange(network, [](const auto&) { return engine::HttpReply{.body = "refused"}; });
    play(1);
    // After 2, 6, 14 and 30 seconds.
    session->run_for(40000);
    EXPECT_EQ(times_sent(), 5);
    network = [](const auto&) { return engine::HttpReply{200, "<html>Sign in to the hotel</html>"}; };
    play(2);
    start_game();
    open_board_screen(*session);
    EXPECT_TRUE(session->shows("can't be reached · 2 runs to send"));
    network = alive;
    start_game();
    session->run_for(1000);
    EXPECT_EQ(runs_on_board().size(), 2);
    EXPECT_EQ(waiting(), 0);
}

TEST_F(OnABoard, ALostAnswerCountsARunOnceAndRetryAfterIsKeptTo) {
    join();
    const auto alive = network;
    network = [&](const engine::HttpRequest& request) {
        const engine::HttpReply reply = alive(request);
        return request.method == "GET" || times_sent() > 1 ? reply : engine::HttpReply{429, R"({"error": "wait"})", 20};
    };
    play(1);
    open_board_screen(*session);
    session->run_for(17000);
    EXPECT_EQ(times_sent(), 1);
    session->run_for(4000);
    EXPECT_EQ(times_sent(), 2);
    EXPECT_EQ(runs_on_board().size(), 1);
    EXPECT_EQ(waiting(), 0);
}

TEST_F(OnABoard, AServerThatNeverAnswersHoldsUpNoPlay) {
    join();
    std::promise<engine::HttpReply> never;
    session->host.network = [silence = never.get_future().share()](const auto&) { return silence; };
    EXPECT_GT(play(2), 0);
    EXPECT_GT(play(1), 0);
    EXPECT_EQ(times_sent(), 1);
    EXPECT_EQ(waiting(), 2);
}

TEST_F(OnABoard, ARefusedRunIsToldOfAndDoesNotBlockTheNext) {
    join();
    const auto alive = std::exchange(network, [](const auto&) {
        return engine::HttpReply{422, R"({"error": "too odd", "final": true})"};
    });
    play(1);
    EXPECT_THAT(session->host.complaints,
                ::testing::ElementsAre("The board refused a run. It stays in your own scores. too odd"));
    network = alive;
    play(2);
    EXPECT_EQ(runs_on_board().size(), 1);
}

TEST_F(OnABoard, ARefusalThatIsNotFinalKeepsTheRunAndLetsTheNextPass) {
    join();
    const auto alive = std::exchange(network, [](const auto&) {
        return engine::HttpReply{501, R"({"error": "too new"})"};
    });
    play(1);
    EXPECT_TRUE(session->shows("must upgrade hopstone-board"));
    EXPECT_TRUE(session->shows("Not sent to the board yet"));
    network = alive;
    play(2);
    EXPECT_EQ(runs_on_board().size(), 1);
    EXPECT_EQ(waiting(), 1);
    session->now += 600000;
    session->run_for(500);
    EXPECT_EQ(runs_on_board().size(), 2);
    EXPECT_EQ(waiting(), 0);
}

TEST_F(OnABoard, ADailyIsKeptByABoardWhoseClockIsDaysBehind) {
    board.clock.time -= Timestamp{4} * 86400;
    const int score = play(1);
    join();
    EXPECT_TRUE(session->shows("this Daily has not begun"));
    board.clock.time += Timestamp{4} * 86400;
    session->click("Daily");
    session->settle();
    EXPECT_TRUE(session->shows("1 Ann You " + std::to_string(score)));
}

TEST_F(OnABoard, ANewcomersRunSaysThatItIsOnItsWayAndThenHasItsRow) {
    const int score = play(1);
    std::promise<engine::HttpReply> slow;
    const auto prompt = session->host.network;
    session->host.network = [&](const engine::HttpRequest& request) {
        return request.body.starts_with("hopstone:") ? slow.get_future().share() : prompt(request);
    };
    join();
    EXPECT_TRUE(session->shows("Your runs have not been sent yet"));
    slow.set_value(board.fetch(*std::ranges::find_if(
        session->host.requests, [](const auto& request) { return request.body.starts_with("hopstone:"); })));
    session->run_for(300);
    EXPECT_TRUE(session->shows("1 Ann You " + std::to_string(score)));
}

TEST_F(OnABoard, TheGameAndTheBoardPlaceADailysCourseAlike) {
    join();
    const Day today = board.clock.today();
    // The board's own date plays no part.
    board.clock.time -= 86400;
    const int yesterdays = play(1, {.seed = daily_seed(today - 1)});
    const int todays = play(2, {.seed = daily_seed(today)});
    EXPECT_THAT(session->table(tables::endless), ::testing::ElementsAre(yesterdays));
    EXPECT_THAT(session->table(tables::daily), ::testing::ElementsAre(todays));
    ASSERT_EQ(runs_on_board().size(), 2);
    EXPECT_EQ(runs_on_board()[1]["table"], "endless");
    EXPECT_EQ(runs_on_board()[0]["table"], "daily");
}

TEST_F(OnABoard, ASignedOutDeviceKeepsItsRunsForANewLink) {
    join();
    const std::string token = board.ask("POST", "me/token", load_membership(folder.path()).value().token).body["token"];
    play(1);
    session->run_for(10000);
    EXPECT_EQ(times_sent(), 0);
    EXPECT_EQ(waiting(), 1);
    paste(link_text({.site = LocalBoard::site, .token = token}));
    session->click("Join");
    session->run_for(1000);
    EXPECT_EQ(runs_on_board().size(), 1);
}

TEST_F(OnABoard, ASecondDeviceIsTheSamePlayerAndARenameFollows) {
    join();
    play(1);
    open_board_screen(*session);
    for (const char* label :
         {"Name and devices", "Add a device", "Copy the link", "Name and devices", "Change my name"}) {
        session->settle();
        session->click(label);
    }
    enter("Annie");
    EXPECT_TRUE(session->shows("1 Annie"));
    const Scratch other;
    Session phone(other.path());
    phone.host.network = session->host.network;
    phone.game.follow_link(session->host.clipboard);
    phone.settle();
    phone.settle();
    phone.click("Join");
    phone.settle();
    EXPECT_TRUE(phone.shows("1 Annie"));
    EXPECT_EQ(load_membership(other.path()).value().player, load_membership(folder.path()).value().player);
}

TEST_F(OnABoard, ATokenGoesIntoNoExport) {
    join();
    play(1);
    const std::string token = load_membership(folder.path()).value().token;
    session->ask([&](Store& store) {
        export_bundle(store, session->game.folders(), folder / "all.hopdata");
        return true;
    });
    EXPECT_EQ(contents_of(folder / "all.hopdata").find(token), std::string::npos);
}

TEST_F(OnABoard, ATokenGoesToNoOtherBoard) {
    join();
    play(1);
    const std::string token = load_membership(folder.path()).value().token;
    paste("https://board.example/other/#invite=x");
    session->click("Go on");
    enter("");
    const engine::HttpRequest& last = session->host.requests.back();
    EXPECT_EQ(last.url, "https://board.example/other/api/v1/players");
    EXPECT_EQ((last.token + last.body).find(token), std::string::npos);
    EXPECT_EQ(load_membership(folder.path()).value().token, token);
}

} // namespace

} // namespace hopstone::testing
