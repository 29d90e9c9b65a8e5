#include "game/sim/course/solver.hpp"
#include "game/sim/rulesets/ruleset.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "tests/support/worlds.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {

namespace {

/// Platforms every 3 m, of which number 3 is a long shot.
World row_under(const Ruleset& rules) {
    std::vector<Piece> pieces{platform(0, 0), platform(1, 3), platform(2, 6), platform(3, 9, 1.2), platform(4, 12)};
    pieces[3].long_shot = 5;
    World world = world_with(pieces);
    world.tuning = rules.tuning;
    return world;
}

/// It lands 0.4 m past the middle of a platform, which is no perfect.
Landed land_on(World& world, int number, Millis wait) {
    return *find_event<Landed>(make_jump(world, {wait, hold_for(3 * number + 0.4 - world.ball().position.x)}));
}

TEST(QuickJump, PaysOneIfPressedWithin400MsOfArriving) {
    for (const auto& [wait, points] : {std::pair{0, 2}, {400, 2}, {401, 1}}) {
        World world = row_under(journey_rules);
        EXPECT_EQ(land_on(world, 1, 0).points, 1) << "the start is no arrival";
        EXPECT_EQ(land_on(world, 2, wait).points, points) << wait;
        EXPECT_EQ(world.score().points, 1 + points);
    }
}

TEST(QuickJump, CannotBeHadAgainByHoppingInPlace) {
    World world = row_under(journey_rules);
    land_on(world, 1, 0);
    EXPECT_EQ(find_event<Landed>(make_jump(world, {0, 0}))->points, 0);
    EXPECT_EQ(quick_time_left(world), 0);
    EXPECT_EQ(land_on(world, 2, 0).points, 1);
}

TEST(QuickJump, IsNotInRules1) {
    World world = row_under(classic_rules);
    land_on(world, 1, 0);
    EXPECT_EQ(quick_time_left(world), 0);
    EXPECT_EQ(land_on(world, 2, 0).points, 1);
}

TEST(LongShot, PaysOnlyOverThePlatformBefore) {
    World daring = row_under(journey_rules);
    EXPECT_EQ(long_shot_on_offer(daring), nullptr);
    land_on(daring, 1, 0);
    World careful = daring;
    EXPECT_EQ(land_on(daring, 3, 500).points, 2 + 5);
    land_on(careful, 2, 500);
    EXPECT_EQ(land_on(careful, 3, 500).points, 1);
}

TEST(LongShot, HasAWindowOfItsOwnAndIsJudgedByIt) {
    World world = row_under(journey_rules);
    land_on(world, 1, 0);
    const double x = world.ball().position.x;
    const Window safe = JumpSolver(world).window(0).value();
    const Window daring = long_shot_window(world, 0).value();
    // A ball that just catches a corner may still scramble on.
    EXPECT_LE(std::abs(safe.last - hold_for(7 - x)), 20);
    EXPECT_LE(std::abs(daring.first - hold_for(8.4 - x)), 20);
    EXPECT_LE(std::abs(daring.last - hold_for(9.6 - x)), 20);
    EXPECT_EQ(JumpSolver(world).aimed_window({0, daring.first - 70}, 1), daring);
    EXPECT_EQ(JumpSolver(world).aimed_window({0, safe.last + 70}, 1), safe);
}

} // namespace

} // namespace hopstone::testing
