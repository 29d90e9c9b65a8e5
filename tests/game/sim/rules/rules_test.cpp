#include "engine/core/random.hpp"
#include "tests/support/worlds.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

MissCause cause_in(const Events& events) {
    const auto* missed = find_event<Missed>(events);
    return missed != nullptr ? missed->cause : throw std::logic_error("the ball did not miss");
}

TEST(Jump, ReachIsLinearInTheHoldUntilTheChargeIsFull) {
    for (const Millis hold : {0, 300, 777, 1500, 4000}) {
        World world = world_with({platform(0, 0, 40)});
        make_jump(world, {0, hold});
        EXPECT_NEAR(world.ball().position.x, 0.3 + 0.006 * static_cast<double>(std::min<Millis>(hold, 1500)), 1e-9);
    }
}

TEST(Jump, DoesNotInheritThePlatformsVelocity) {
    Piece mover = platform(0, 0);
    mover.motion = {Shuttle{{2, 0}}, 4};
    World world = world_with({mover});
    const Events events = make_jump(world, {500, 450});
    EXPECT_NEAR(find_event<Launched>(events)->velocity.x, std::sqrt(30.0), 1e-12);
}

TEST(Score, PerfectsClimbToThirtyTwoAndAPlainLandingEndsTheStreak) {
    std::vector<Piece> row;
    for (int number = 0; number <= 20; ++number) {
        row.push_back(platform(number, 4.2 * number));
    }
    World world = world_with(row);
    for (int streak = 1; streak <= 18; ++streak) {
        EXPECT_EQ(find_event<Landed>(make_jump(world, {0, hold_for(4.2)}))->points, std::min(2 * streak, 32));
    }
    EXPECT_EQ(find_event<Landed>(make_jump(world, {0, hold_for(4.2 + 0.16)}))->points, 1);
    EXPECT_EQ(find_event<Landed>(make_jump(world, {0, hold_for(4.2 - 0.02)}))->points, 2);
    EXPECT_EQ(world.score().longest_streak, 18);
}

TEST(Score, CountsEachPlatformPassedOver) {
    for (const auto& [reach, points] : {std::pair{8.6, 2}, std::pair{8.0, 3}}) {
        World world = world_with({platform(0, 0), platform(1, 4), platform(2, 8)});
        make_jump(world, {0, hold_for(reach)});
        EXPECT_EQ(world.score().points, points);
    }
}

TEST(Score, AHopOnTheSpotCostsNothing) {
    World world = world_with({platform(0, 0), platform(1, 4.2), platform(2, 8.7)});
    make_jump(world, {0, hold_for(4.2)});
    EXPECT_EQ(find_event<Landed>(make_jump(world, {0, 0}))->result, Result::stayed);
    make_jump(world, {0, hold_for(4.2)});
    EXPECT_EQ(world.score().points, 2 + 4);
}

TEST(Run, EndsInTheGap) {
    World world = world_with({platform(0, 0), platform(1, 6)});
    EXPECT_EQ(cause_in(make_jump(world, {0, hold_for(3)})), MissCause::fell);
}

TEST(Run, EndsOnAnEarlierPlatform) {
    World world = world_with({platform(1, 0), platform(0, 4)});
    EXPECT_EQ(cause_in(make_jump(world, {0, hold_for(4)})), MissCause::went_back);
}

TEST(Ice, CarriesTheBallOnByTheClosedForm) {
    World world = world_with({platform(0, 0), platform(1, 4, 4, Kind::ice)});
    make_jump(world, {0, hold_for(3.9)});
    const double sliding = std::sqrt(39.0) * (1 - 0.17 * 2.5);
    EXPECT_NEAR(world.ball().position.x, 3.9 + sliding * sliding / (2 * 0.17 * 50), 1e-6);
}

TEST(Backboard, ReturnsAnOvershootAndThenGetsOutOfTheWay) {
    const Piece wall{.kind = Kind::wall, .at = {5.2, 0}, .size = {0.2, 6}, .stretch = 1};
    World world = world_with({platform(0, 0), platform(1, 4), wall});
    const Events events = make_jump(world, {0, hold_for(5.7)});
    EXPECT_NEAR(world.ball().position.x, 4.85 - 0.7 * 0.85, 1e-6);
    EXPECT_EQ(find_event<Collapsed>(events)->blueprint->piece, wall);
}

TEST(Crumble, GivesWayThreeSecondsAfterTheLanding) {
    for (const Millis wait : {2300, 2400}) {
        World world = world_with({platform(0, 0), platform(1, 4.2, 2, Kind::crumble), platform(2, 8.4)});
        EXPECT_NE(find_event<Cracked>(make_jump(world, {5000, 650})), nullptr);
        const Events events = make_jump(world, {wait, 650});
        EXPECT_TRUE(wait + 650 < 3000 ? world.platform() == 2 : cause_in(events) == MissCause::crumbled);
    }
}

TEST(Prize, IsPaidOnceForTwoSecondsWithoutCharging) {
    for (const auto& [kind, worth] :
         {std::pair{Kind::lantern, 5}, {Kind::chime, 10}, {Kind::kiosk, 15}, {Kind::music_box, 30}}) {
        World world = world_with({platform(0, 0, 40, kind)});
        make_jump(world, {1999, 1000});
        EXPECT_EQ(world.score().points, 0);
        make_jump(world, {2000, 0});
        make_jump(world, {5000, 0});
        EXPECT_EQ(world.score().points, worth);
    }
}

TEST(Spark, BouncesBetweenTheSidesOfItsCage) {
    const Blueprint cage({.kind = Kind::sparks, .at = {10, 5}, .size = {2.3, 4.3}, .sparks = {{{0.5, 0}, {1, -3}}}});
    EXPECT_NEAR(engine::length(cage.spark_at(0, 0) - Vec2{10.5, 5}), 0, 1e-12);
    EXPECT_NEAR(engine::length(cage.spark_at(0, 1) - Vec2{10.5, 4}), 0, 1e-12);
    EXPECT_NEAR(engine::length(cage.spark_at(0, 3) - Vec2{9.5, 4}), 0, 1e-12);
}

TEST(Spark, EndsTheRunOnlyIfItIsTouched) {
    // The ball's centre peaks at 2.875 m, and touches within 0.36 m.
    for (const double height : {3.22, 3.25}) {
        const Piece cage{.kind = Kind::sparks, .at = {2.1, height}, .sparks = {{{0, 0}, {0, 0}}}, .stretch = 1};
        World world = world_with({platform(0, 0), platform(1, 4.2), cage});
        const Events events = make_jump(world, {0, 650});
        EXPECT_TRUE(height < 3.235 ? cause_in(events) == MissCause::spark : world.platform() == 1);
    }
}

void expect_jumps_to_end_among_random_pieces(std::uint64_t seed) {
    engine::Random random(seed);
    std::vector<Piece> pieces{platform(0, 0)};
    for (int count = 0; count < 14; ++count) {
        Piece piece{.kind = kinds.at(random.below(7)).kind, .at = random.inside({{3.5, -3}, {10, 3}}), .stretch = 1};
        piece.size = random.inside({{0.1, 0.1}, {3, 1}});
        piece.degrees = random.chance(0.5) ? 0 : random.between(-90, 90);
        if (count < 3) {
            piece.motion = {Spin{}, random.between(1, 4)};
        }
        pieces.push_back(piece);
    }
    pieces.push_back({.kind = Kind::spring, .at = {0, -4}, .size = {2000, 1}, .material = {1, 1, 0}});
    for (Millis hold = 0; hold <= 1500; hold += 150) {
        World world = world_with(pieces);
        Events events;
        step(world, {true, Jump{0, hold}}, events);
        while (world.phase() == Phase::flying && world.tick < 2000) {
            step(world, {}, events);
        }
        EXPECT_LT(world.time(), 6.01) << seed;
    }
}

TEST(EveryJump, EndsWithinSixSecondsWhateverItMeets) {
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        expect_jumps_to_end_among_random_pieces(seed);
    }
}

} // namespace
} // namespace hopstone::testing
