#include "game/sim/course/course_file.hpp"
#include "game/sim/course/route_finder.hpp"
#include "game/sim/generator/proof.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/worlds.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

TEST(Solver, FindsTheWindowThatGeometryGives) {
    const auto window = JumpSolver(world_with({platform(0, 0), platform(1, 4.5, 1.2)})).window(0).value_or(Window{});
    EXPECT_NEAR(static_cast<double>(window.last), static_cast<double>(hold_for(5.1)), 1);
    // A ball that is a little short scrambles over the corner.
    EXPECT_LE(window.first, hold_for(3.9));
    EXPECT_GT(window.first, hold_for(3.9 - ball_radius));
}

TEST(Solver, PrefersTheLongerOfTwoWindows) {
    JumpSolver solver(world_with({platform(0, 0), platform(1, 3, 0.6), platform(2, 7, 2)}));
    EXPECT_GT(solver.window(0).value_or(Window{}).first, hold_for(5));
}

TEST(Solver, MeasuresAMissFromTheNearerOfTwoWindows) {
    JumpSolver solver(world_with({platform(0, 0), platform(1, 3, 0.6), platform(2, 7, 2)}));
    const Millis late = hold_for(3.3) + 38;
    EXPECT_NEAR(static_cast<double>(solver.aimed_window({0, late}, 1).value_or(Window{}).miss_by(late)), 38, 1);
}

TEST(Solver, FindsNoWindowBeyondReach) {
    EXPECT_FALSE(JumpSolver(world_with({platform(0, 0), platform(1, 12)})).window(0));
}

TEST(Solver, AgreesToTheBitWithPlayingOnAmongMovers) {
    Piece from = platform(0, 0);
    from.motion = {Orbit{{-1, -0.5}}, 3.2};
    Piece to = platform(1, 5);
    to.motion = {Ellipse{1.2, 1}, -3.2};
    const World world = world_with({from, to});
    JumpSolver solver(world);
    for (Millis hold = 1400; hold > 0; hold -= 37) {
        World played = world;
        make_jump(played, {2 * hold, hold});
        const Outcome outcome = solver.fly({2 * hold, hold});
        EXPECT_EQ(outcome.position, played.ball().position);
        EXPECT_EQ(outcome.step, played.tick);
    }
}

bool is_proved(const Piece& from, const Stretch& stretch, const ProofDemand& demand) {
    Proof proof(from, stretch, demand, {});
    std::optional<bool> fair;
    while (!fair) {
        fair = proof.work();
    }
    return *fair;
}

TEST(Proof, RefusesANarrowPlatformAndOneThatTheBackEdgeCannotReach) {
    const ProofDemand demand{.window = 120};
    EXPECT_TRUE(is_proved(platform(0, 0), {platform(1, 5, 0.9)}, demand));
    EXPECT_FALSE(is_proved(platform(0, 0), {platform(1, 5, 0.5)}, demand));
    EXPECT_FALSE(is_proved(platform(0, 0, 8), {platform(1, 6, 0.9)}, demand));
}

TEST(Referee, TellsAFairJumpFromAnUnfairOne) {
    EXPECT_TRUE(Referee(world_with({platform(0, 0), platform(1, 5, 0.7)})).fair(false));
    EXPECT_FALSE(Referee(world_with({platform(0, 0), platform(1, 5, 0.4)})).fair(false));
}

TEST(RouteFinder, AsksWhetherToGoOnInTheMiddleOfAFlight) {
    // The ball slides for over a second before there is any jump to try.
    const Piece rink{.kind = Kind::goal, .at = {0, -0.5}, .size = {40, 1}, .material = traits(Kind::ice).material};
    const Course course{.ball_at = {0, ball_radius}, .ball_velocity = {10, 0}, .pieces = {rink}};
    int questions = 0;
    EXPECT_EQ(find_route(course, [&](int, std::size_t) { return ++questions < 10; }).verdict,
              RouteResult::Verdict::gave_up);
    EXPECT_EQ(questions, 10);
}

TEST(Coasting, EndsEveryFlightOnTheSameBitsAsStepping) {
    EndlessRun run = run_on(7);
    Events events;
    // Far enough to meet every kind of piece.
    for (int landing = 0; landing < 50; ++landing) {
        for (Millis hold = 0; hold <= full_charge; hold += 50) {
            World stepped = run.world();
            World coasted = run.world();
            const Command launch{.launch = Jump{0, hold}};
            fly(coasted, launch, events);

            for (step(stepped, launch, events); stepped.phase() == Phase::flying;) {
                step(stepped, {}, events);
            }
            ASSERT_EQ(coasted.tick, stepped.tick) << landing << ' ' << hold;
            ASSERT_EQ(coasted.ball().position, stepped.ball().position);
            ASSERT_EQ(coasted.registry.size(), stepped.registry.size());
        }
        JumpSolver solver(run.world());
        for (Millis hold = 0; hold <= full_charge; hold += 3) {
            ASSERT_EQ(solver.lands({0, hold}), advances(solver.fly({0, hold}).result)) << landing << ' ' << hold;
        }
        ASSERT_TRUE(run.play(any_landing(run.world())));
    }
}

} // namespace
} // namespace hopstone::testing
