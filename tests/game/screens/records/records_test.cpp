#include "game/sim/runs/replay_file.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/game/tour.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

#include <future>

namespace hopstone::testing {
namespace {

/// Ends on the result card, and returns the score.
int play_a_run(Session& session, int landings) {
    session.game.navigator().start({.seed = 7});
    session.settle();
    Pilot pilot(session, 7);
    pilot.land(landings);
    pilot.fall();
    return pilot.run.world().score().points;
}

/// Makes one good jump, and quits while the next is in the air.
void quit_in_mid_air(const Scratch& folder, Millis second_hold) {
    Session session(folder.path());
    session.game.navigator().start({.seed = 7});
    session.settle();
    Pilot(session, 7).land(1);
    session.hold("space", second_hold);
    ASSERT_EQ(session.host.count("launch"), 2);
    ASSERT_EQ(session.host.count("land") + session.host.count("miss"), 1);
}

TEST(Continue, GoesOnFromTheLastLaunchAndTheWholeRunVerifies) {
    const Scratch folder;
    quit_in_mid_air(folder, 657);
    Session session(folder.path());
    session.game.navigator().open_title();
    session.settle();
    session.click("Continue · 6");
    session.hold("space", 787);
    session.run_until("land");
    session.hold("space", 300);
    session.run_until("over");
    EXPECT_EQ(session.table(tables::endless), std::vector{12});
    EXPECT_EQ(verify(session.stored_replay(1)).objection, "");
}

TEST(Continue, IsNotOfferedAfterQuittingInAMiss) {
    const Scratch folder;
    quit_in_mid_air(folder, 300);
    Session session(folder.path());
    session.game.navigator().open_title();
    session.settle();
    EXPECT_FALSE(session.shows("Continue"));
    EXPECT_EQ(session.table(tables::endless), std::vector{2});
}

TEST(Continue, OfAThousandJumpsKeepsDrawingShowsItsProgressAndCanBeCalledOff) {
    const Scratch folder;
    Store store(folder.path());
    RunDraft long_run = draft_of_hops(7, 1000);
    store.save(long_run);
    store.disown(long_run.entry.id);

    Session session(folder.path());
    session.game.navigator().open_title();
    session.settle();
    session.slices_each_frame = 10;
    const auto click_continue = [&] {
        session.press("tab");
        session.press("return");
        session.run_for(500);
    };
    click_continue();
    EXPECT_TRUE(session.shows("Getting ready"));
    session.tap("escape");
    EXPECT_TRUE(session.shows("Hopstone"));
    EXPECT_EQ(session.host.count("continue"), 0);

    session.press("return");
    std::set<std::u32string> progress;
    while (session.host.count("continue") == 0) {
        ASSERT_TRUE(session.game.needs_drawing());
        for (const Label& label : labels_in(session.list)) {
            if (label.text.starts_with(U"Getting ready")) {
                progress.insert(label.text);
            }
        }
        session.frame();
    }
    EXPECT_GT(progress.size(), 50);
}

TEST(Continue, GoesOnWithARunThatTheFirstReleaseLeftUnfinished) {
    const Scratch folder;
    std::filesystem::copy(SOURCE_DIR "/tests/fixtures/a8abc13/data", folder.path(),
                          std::filesystem::copy_options::recursive);
    Session session(folder.path());
    const RunDraft left = session.ask([](Store& store) { return store.load(store.unfinished().value().id); }).value();
    session.game.navigator().open_title();
    session.settle();
    session.click(session.game.words().say("menu.continue", left.entry.score.points));
    while (session.host.count("over") == 0) {
        session.hold("mouse_left", 150);
        session.run_for(1500);
    }
    const Replay whole = session.stored_replay(left.entry.id);
    EXPECT_GT(whole.jumping().jumps.size(), left.replay().jumping().jumps.size());
    EXPECT_GE(whole.score, left.entry.score.points);
    EXPECT_EQ(verify(whole).objection, "");
}

TEST(OnThreads, AStoreThatHangsNeverHoldsUpAFrame) {
    const Scratch folder;
    Session session(folder.path(), {}, engine::Executor::Manner::threads);
    std::promise<void> disk_is_free;
    session.game.store().post([busy = disk_is_free.get_future().share()](Store&) { busy.wait(); });
    session.watcher = [&] { session.game.executor().finish(engine::Lane::preparing); };
    session.game.navigator().start({.seed = 7});
    for (const Millis hold : {700, 300, 40, 700}) {
        session.run_for(2000);
        session.hold("space", hold);
    }
    EXPECT_EQ(session.host.count("launch"), 3);
    EXPECT_EQ(session.host.count("over"), 0);
    disk_is_free.set_value();
    EXPECT_EQ(session.table(tables::endless), std::vector{2});
    EXPECT_EQ(session.host.count("over"), 1);
}

TEST(OnThreads, EveryScreenIsReached) {
    const Scratch folder;
    Session session(folder.path(), {}, engine::Executor::Manner::threads);
    // The game's clock here runs far faster than a real one, and would leave the course behind.
    session.watcher = [&] { session.game.executor().finish(engine::Lane::preparing); };
    int screens = 0;
    tour_screens(session, [&](const std::string&) { ++screens; });
    EXPECT_EQ(screens, 51);
    EXPECT_EQ(session.host.complaints, std::vector<std::string>{});
}

TEST(WithNoThreads, TheWholeGameRunsOnOne) {
    const Scratch folder;
    const auto threads = [] { return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {}); };
    const auto before = threads();
    Session session(folder.path());
    tour_screens(session, [&](const std::string& screen) { EXPECT_EQ(threads(), before) << screen; });
}

TEST(Storing, WhereItCannotBeDoneIsToldOnceAndPlayGoesOn) {
    const Scratch folder;
    Session session(folder.write("a file", "") + "/data");
    session.frame();
    session.settle();
    EXPECT_TRUE(session.shows("Scores can't be saved"));
    play_a_run(session, 1);
    play_a_run(session, 2);
    EXPECT_EQ(session.host.complaints.size(), 1);
    EXPECT_EQ(session.host.last("over", "stored"), "0");
    EXPECT_TRUE(session.shows("New best"));
}

TEST(Result, ACopiedLineGivesTheTitleItsSeed) {
    const Scratch folder;
    Session session(folder.path());
    play_a_run(session, 2);
    session.click("More");
    session.click("Copy result");
    EXPECT_EQ(session.host.clipboard, "Hopstone Classic: 6 on seed 7");
    session.host.next_seed = 100;
    session.click("Title");
    session.send({.type = InputEvent::Type::press, .name = "v", .control = true});
    session.settle();
    session.click("Play");
    EXPECT_EQ(session.host.last("start", "seed"), "7");
    EXPECT_TRUE(session.shows("your ghost 6"));
}

TEST(Result, TakesANameInAnyScriptAndExportsAReplayThatVerifies) {
    const Scratch folder;
    Session session(folder.path());
    play_a_run(session, 1);
    session.click("More");
    session.click("Add name");
    EXPECT_TRUE(session.host.typing);
    session.type("小明é");
    session.tap("backspace");
    session.tap("return");
    EXPECT_FALSE(session.host.typing);
    session.click("More");
    session.click("Export");
    const Replay exported = load_replay(std::filesystem::directory_iterator(folder / "replays")->path());
    EXPECT_EQ(exported.name, "小明");
    EXPECT_EQ(verify(exported).objection, "");
    EXPECT_EQ(session.stored_replay(1).name, "小明");
}

TEST(Scores, ShowTheBiasOfReleasesAndOfferEachReplay) {
    const Scratch folder;
    Session session(folder.path());
    session.game.navigator().start({.seed = 7});
    session.settle();
    session.hold("space", 400);
    session.run_until("over");
    session.game.navigator().open_scores();
    session.settle();
    EXPECT_TRUE(session.shows("300 ms early on average"));
    for (const char* key : {"down", "down", "down", "return"}) {
        session.tap(key);
    }
    EXPECT_TRUE(session.shows("Export"));
    session.click("Watch");
    session.run_until("watched");
}

TEST(Viewer, PausesStepsFromJumpToJumpAndChangesSpeed) {
    const Scratch folder;
    Session session(folder.path());
    play_a_run(session, 3);
    const auto score_shown = [&] { return labels_in(session.list).at(0).text; };
    session.click("Watch");
    session.click("Pause");
    session.click("Next");
    session.click("Next");
    session.run_for(3000);
    EXPECT_EQ(score_shown(), U"6");
    session.click("Previous");
    EXPECT_EQ(score_shown(), U"2");
    session.click("Speed ×1");
    session.click("Speed ×2");
    session.click("Play");
    const double began = session.now;
    session.run_until("watched");
    EXPECT_EQ(session.host.last("watched", "score"), "12");
    EXPECT_LT(session.now - began, engine::seconds_of(session.stored_replay(1).end_step) * 1000 / 4);
}

TEST(Viewer, PausedInMidAirTheCameraStopsWithTheBall) {
    const Scratch folder;
    Session session(folder.path());
    play_a_run(session, 3);
    const auto skyline_after = [&](double ms) {
        session.run_for(ms);
        return session.list.backdrop.ridges.back().skyline;
    };
    session.click("Watch");
    session.tap("space");
    session.tap("right");
    const auto at_rest = skyline_after(1000);
    session.hold("space", 40);
    // The second jump's hold is 657 ms.
    session.run_for(900);
    session.hold("space", 40);
    const auto in_the_air = skyline_after(20);
    EXPECT_NE(in_the_air, at_rest);
    EXPECT_EQ(skyline_after(1000), in_the_air);
}

TEST(Dropping, AReplayOffersToWatchOrRaceItAndABadOneSaysWhy) {
    const Scratch folder;
    Session session(folder.path());
    session.game.navigator().open_title();
    Replay friendly = recorded_run(42, 2);
    friendly.name = "阿石";
    session.drop(folder.write("cut.hopreplay", replaced(replay_text(friendly), std::string(replay_foot), "")));
    EXPECT_TRUE(session.shows("cut off"));
    session.click("Back");
    session.drop(folder.write("Friend.HOPREPLAY", replay_text(friendly)));
    EXPECT_TRUE(session.shows("Watch"));
    session.click("Race it");
    EXPECT_EQ(session.host.last("start", "seed"), "42");
    EXPECT_TRUE(session.shows("Level with 阿石"));
}

} // namespace
} // namespace hopstone::testing
