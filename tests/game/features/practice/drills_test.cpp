#include "game/features/practice/drill_course.hpp"
#include "game/features/practice/practice_match.hpp"
#include "tests/support/game/in_game.hpp"
#include "tests/support/played_runs.hpp"
#include "tests/support/referee.hpp"

namespace hopstone::testing {
namespace {

std::vector<World> drill_of(std::variant<JumpGroup, LandId> subject, std::uint64_t seed = 1) {
    return engine::run_to_end(DrillCourse({subject, seed}));
}

/// As the coach would note a good jump in this world.
JumpNote note_on_good_jump(const World& world) {
    std::vector<Piece> pieces;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        pieces.push_back(placed.piece());
    }
    EndlessRun run(journey_rules, listed_course(pieces));
    run.play(Autoplayer(1).choose(run.world()).jump);
    return note_on_last_jump(run);
}

class DrillOfAGroup : public ::testing::TestWithParam<JumpGroup> {};

TEST_P(DrillOfAGroup, HasTenFairJumpsOfThatGroup) {
    const std::vector<World> jumps = drill_of(GetParam());
    ASSERT_EQ(jumps.size(), 10);
    for (const World& world : jumps) {
        EXPECT_TRUE(Referee(world, {}, Referee::Flight::coasting).fair(timing_matters(world)));
        EXPECT_TRUE(belongs_to(note_on_good_jump(world), GetParam()));
    }
}

INSTANTIATE_TEST_SUITE_P(Each, DrillOfAGroup, ::testing::ValuesIn(all_jump_groups),
                         [](const auto& group) { return std::string(name_of(group.param)); });

TEST(DrillOfALand, HasFairJumpsInThatLand) {
    for (std::size_t land = 0; land < land_names.size(); ++land) {
        for (const World& world : drill_of(static_cast<LandId>(land))) {
            EXPECT_TRUE(Referee(world, {}, Referee::Flight::coasting).fair(timing_matters(world))) << land;
            EXPECT_EQ(platform_piece(world, world.platform() + 1)->land, static_cast<LandId>(land));
        }
    }
}

class Drills : public AtTitle {
protected:
    /// Returns the drill's jumps.
    std::vector<World> begin(JumpGroup group) {
        session.use("more");
        session.use("drills");
        const std::uint64_t seed = session.host.next_seed;
        session.use(name_of(group));
        return drill_of(group, seed);
    }

    void try_hold(Millis hold) {
        session.hold("mouse_left", hold);
        session.run_for(2200);
    }

    static Window window_of(const World& world) { return JumpSolver(world).window(0).value(); }
};

TEST_F(Drills, RepeatAMissedJumpAndCountTheFirstTries) {
    const std::vector<World> jumps = begin(JumpGroup::long_gaps);
    EXPECT_EQ(session.host.last("start", "mode"), "drill");
    try_hold(window_of(jumps[0]).first - 20);
    EXPECT_TRUE(session.shows("20 ms short"));
    for (const World& world : jumps) {
        try_hold(window_of(world).middle());
    }
    EXPECT_EQ(session.screen(), "drill_result");
    EXPECT_TRUE(session.shows("9/10"));
    const Achievements done = session.ask(&count_all_runs);
    EXPECT_EQ(done.ledger.amounts(), (Ledger::Amounts{{"drills", 1}, {"drill_first_tries", 9}}));
    EXPECT_EQ(session.table(tables::endless), std::vector<int>{});
    session.tap("escape");
    EXPECT_EQ(session.screen(), "drills");
}

TEST_F(Drills, OfOwnMissesHaveTheJumpThatEndedTheLastRun) {
    open(route::Play{{.seed = 7}});
    try_hold(453);
    open(route::Drill{route::Drill::OwnMisses{}});
    try_hold(480);
    EXPECT_TRUE(session.shows("491 to 908 ms"));
}

TEST_F(Drills, OfOwnMissesSayIfThereAreNone) {
    open(route::Drill{route::Drill::OwnMisses{}});
    EXPECT_TRUE(session.shows("Play a run first"));
}

TEST(DrillArc, FadesAsJumpsLandAndIsThenGone) {
    engine::Executor executor(engine::Executor::Threading::slices);
    const std::vector<World> jumps = drill_of(JumpGroup::short_gaps);
    PracticeMatch match(jumps, executor);
    std::vector<double> opacities;
    Millis now = 0;
    const auto edge_and_wait = [&](Edge::Kind kind, Millis wait) {
        match.take({.time = now, .edge = Edge{Control::jump, kind}});
        for (const Millis end = now + wait; now < end;) {
            for (++now; match.advance(static_cast<double>(now));) {
            }
        }
    };
    for (const World& world : jumps) {
        opacities.push_back(match.render_state().arc ? match.render_state().arc_opacity : 0);
        edge_and_wait(Edge::Kind::press, JumpSolver(world).window(0)->middle());
        edge_and_wait(Edge::Kind::release, 2200);
    }
    EXPECT_EQ(opacities.front(), 1);
    EXPECT_TRUE(std::ranges::is_sorted(opacities, std::greater{}));
    EXPECT_GT(opacities.at(5), 0);
    EXPECT_EQ(opacities.at(6), 0);
}

} // namespace
} // namespace hopstone::testing
