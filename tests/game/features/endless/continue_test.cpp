#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

#include <set>

namespace hopstone::testing {
namespace {

/// Makes one good jump, and quits while the next is in the air.
void quit_in_mid_air(const Scratch& folder, Millis second_hold) {
    Session session(folder.path());
    session.game.go(route::Play{{.seed = 7}});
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
    session.game.go(route::Title{});
    session.settle();
    session.click("Continue · 6");
    session.hold("space", 787);
    session.run_until("land");
    session.hold("space", 300);
    session.run_until("over");
    EXPECT_EQ(session.table(tables::endless), std::vector{12});
    EXPECT_EQ(verify(session.stored_replay(1)).failure_reason, "");
}

TEST(Continue, IsNotOfferedAfterQuittingInAMiss) {
    const Scratch folder;
    quit_in_mid_air(folder, 300);
    Session session(folder.path());
    session.game.go(route::Title{});
    session.settle();
    EXPECT_FALSE(session.shows("Continue"));
    EXPECT_EQ(session.table(tables::endless), std::vector{2});
}

TEST(Continue, OfAThousandJumpsKeepsDrawingShowsItsProgressAndCanBeCalledOff) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    RunDraft long_run = draft_of_hops(7, 1000);
    store.save(long_run);
    store.disown(long_run.entry.id);

    Session session(folder.path());
    session.game.go(route::Title{});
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
    session.game.go(route::Title{});
    session.settle();
    session.click(session.game.words().say("menu.continue", left.entry.score.points));
    while (session.host.count("over") == 0) {
        session.hold("mouse_left", 150);
        session.run_for(1500);
    }
    const Replay whole = session.stored_replay(left.entry.id);
    EXPECT_GT(whole.jumping().jumps.size(), left.replay().jumping().jumps.size());
    EXPECT_GE(whole.score, left.entry.score.points);
    EXPECT_EQ(verify(whole).failure_reason, "");
}

} // namespace
} // namespace hopstone::testing
