#include "tests/support/game/session.hpp"
#include "tests/support/game/tour.hpp"

#include <future>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

/// Ends on the result card, and returns the score.
int play_a_run(Session& session, int landings) {
    session.game.go(route::Play{{.seed = 7}});
    session.settle();
    Pilot pilot(session, 7);
    pilot.land(landings);
    pilot.fall();
    return pilot.run.world().score().points;
}

TEST(OnThreads, AStoreThatHangsNeverHoldsUpAFrame) {
    const Scratch folder;
    Session session(folder.path(), {}, engine::Executor::Threading::threads);
    std::promise<void> disk_is_free;
    session.game.store().post([busy = disk_is_free.get_future().share()](Store&) { busy.wait(); });
    session.watcher = [&] { session.game.executor().finish(engine::Lane::preparing); };
    session.game.go(route::Play{{.seed = 7}});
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
    Session session(folder.path(), {}, engine::Executor::Threading::threads);
    // The game's clock here runs far faster than a real one, and would leave the course behind.
    session.watcher = [&] { session.game.executor().finish(engine::Lane::preparing); };
    int screens = 0;
    tour_screens(session, [&](const std::string&) { ++screens; });
    EXPECT_EQ(screens, 100);
    EXPECT_THAT(session.host.complaints, ::testing::ElementsAre(::testing::StartsWith("icon.png")));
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

} // namespace
} // namespace hopstone::testing
