#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {

namespace {

class NothingUndone : public InGame {
protected:
    NothingUndone() { start({.rules = classic_rules, .seed = 7}); }

    Pilot pilot{session, 7};
};

TEST_F(NothingUndone, ACrumblingPlatformGoesOnCrumblingAfterContinue) {
    while (!pilot.run.world().registry.has<Crumbling>(pilot.run.world().ball().support)) {
        pilot.land(1);
    }
    session.run_for(2500);
    session.tap("escape");
    session.click("Title");
    session.click(session.game.words().say("menu.continue", pilot.run.world().score().points));
    // Half a second was left, and the fall takes under another.
    session.run_for(1500);
    EXPECT_EQ(session.host.count("miss"), 1);
}

TEST_F(NothingUndone, ASecondCopyCannotContinueARunThatTheFirstHasTakenUp) {
    pilot.land(1);
    session.tap("escape");
    session.click("Title");
    Session second(folder.path());
    second.game.go(route::Title{});
    second.settle();
    session.click("Continue · 2");
    second.click("Continue · 2");
    EXPECT_EQ(session.host.count("continue"), 1);
    EXPECT_EQ(second.host.count("continue"), 0);
    EXPECT_TRUE(second.shows("another window"));
}

TEST_F(NothingUndone, AnArcThatWasOnlyLookedAtCounts) {
    pilot.land(1);
    use_arc(true);
    session.press("mouse_left");
    session.run_for(300);
    session.tap("escape");
    use_arc(false);
    EXPECT_EQ(session.stored_replay(1).table, tables::assisted);
}

TEST_F(NothingUndone, APauseHidesWhatIsAheadWhereAMissIsFinal) {
    const auto shapes_drawn = [](const Mode& mode) {
        const Scratch data;
        Session fresh(data.path());
        fresh.game.go(route::Play{{.mode = &mode, .seed = 7}});
        fresh.settle();
        fresh.press("mouse_left");
        const std::size_t in_play = fresh.list.vertices.size();
        fresh.tap("escape");
        return std::pair{in_play, fresh.list.vertices.size()};
    };
    static constexpr Mode strict{.name = "endless", .table = tables::endless};
    static constexpr Mode forgiving{.name = "endless", .table = tables::endless, .forgiving = true};
    const auto [strict_in_play, strict_paused] = shapes_drawn(strict);
    const auto [forgiving_in_play, forgiving_paused] = shapes_drawn(forgiving);
    EXPECT_EQ(strict_in_play, forgiving_in_play);
    EXPECT_LT(strict_paused, forgiving_paused);
}

TEST_F(NothingUndone, ALowerScoreAfterAnAbandonedBestIsNoNewBest) {
    pilot.land(3);
    session.tap("r");
    session.click("End it and start");
    Pilot again(session, 7);
    again.land(1);
    again.fall();
    EXPECT_FALSE(session.shows("New best"));
    EXPECT_TRUE(session.shows(session.game.words().say("play.best", pilot.run.world().score().points)));
}

} // namespace

} // namespace hopstone::testing
