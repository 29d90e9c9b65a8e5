#include "engine/core/random.hpp"
#include "tests/engine/rig.hpp"

#include <gtest/gtest.h>

namespace engine::testing {
namespace {

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

TEST(Flight, FollowsTheParabolaToANanometre) {
    Rig rig({1, 2}, {7, 17.5});
    rig.step(240);
    EXPECT_NEAR(rig.ball().position.x, 8, 1e-9);
    EXPECT_NEAR(rig.ball().position.y, 2 + 17.5 - 25, 1e-9);
}

TEST(Reflection, ObeysTheLawOnEverySlope) {
    for (int degrees = -180; degrees < 180; degrees += 7) {
        for (const double friction : {0.0, 0.2, 3.0}) {
            Rig rig({0, 0}, {0, 0}, 0);
            const Vec2 up = rig.add_ground({0.6, friction, 0}, degrees);
            const Vec2 along{up.y, -up.x};
            rig.ball().position = up * 1.0;
            rig.ball().velocity = along * 5.0 - up * 8.0;
            rig.step(48);
            const double kept = std::max(5 - friction * 1.6 * 8, 0.0);
            EXPECT_NEAR(length(rig.ball().velocity - (along * kept + up * 4.8)), 0, 1e-6) << degrees;
        }
    }
}

TEST(Reflection, UsesTheSpeedAtTheMomentOfContact) {
    Rig rig({0, 2.25});
    rig.add_ground({0.5, 0, 0});
    rig.step(96);
    const double fall_time = std::sqrt(2 * 2 / 50.0);
    EXPECT_NEAR(rig.ball().velocity.y, 0.5 * 50 * fall_time - 50 * (0.4 - fall_time), 1e-6);
}

TEST(Reflection, OffACornerIsAboutTheLineOfCentresAndHasNoGrip) {
    Rig rig({0.15, 2}, {0, -10}, 0);
    rig.add({-1, -1}, {2, 2}, {1, 5, 0});
    rig.step(60);
    // The ball meets the corner with a normal of (0.6, 0.8).
    EXPECT_NEAR(length(rig.ball().velocity - Vec2{9.6, 2.8}), 0, 1e-6);
}

TEST(Reflection, SlowerThanHalfAMetreASecondBecomesContact) {
    for (const auto& [speed, rebound] : {std::pair{0.98, 0.0}, std::pair{1.02, 0.51}}) {
        Rig rig({0, 0.3}, {0, -speed}, 0);
        rig.add_ground({0.5, 0, 0});
        rig.step(24);
        EXPECT_NEAR(rig.ball().velocity.y, rebound, 1e-9);
    }
}

TEST(Reflection, WithBounceOneKeepsItsHeightForAHundredBounces) {
    Rig rig({0, 3.25});
    rig.add_ground({1, 0, 0});
    while (rig.impacts.size() < 100) {
        rig.step();
    }
    EXPECT_NEAR(rig.energy() / 50, 3.25, 1e-9);
}

TEST(Friction, StopsTheBallAtTheDistanceOfTheClosedForm) {
    for (const double degrees : {0.0, 10.0, -10.0, 20.0, -15.0}) {
        Rig rig({0, 0});
        const Vec2 up = rig.add_ground({0.3, 0.4, 0}, degrees);
        const Vec2 along{up.y, -up.x};
        rig.ball().position = up * 0.25;
        rig.ball().velocity = along * 9.0;
        rig.step(720);
        const double slowing = 50 * (0.4 * std::cos(radians(degrees)) + std::sin(radians(degrees)));
        EXPECT_NEAR(dot(rig.ball().position, along), 81 / (2 * slowing), 1e-6) << degrees;
        EXPECT_TRUE(rig.ball().resting);
        EXPECT_EQ(length(rig.ball().velocity), 0);
    }
}

TEST(Friction, HoldsTheBallUpToTheFrictionAngleAndNoFurther) {
    for (const double degrees : {30.0, 45.0, 45.5, 70.0}) {
        Rig rig({0, 0});
        const Vec2 start = rig.add_ground({0, 1, 0}, degrees) * 0.25;
        rig.ball().position = start;
        rig.step(240);
        const double pull = std::max(50 * (std::sin(radians(degrees)) - std::cos(radians(degrees))), 0.0);
        EXPECT_NEAR(length(rig.ball().position - start), pull / 2, 1e-6) << degrees;
    }
}

TEST(Drag, DecaysSpeedExponentiallyAndThenStops) {
    Rig rig({0, 0.25}, {6, 0});
    rig.add_ground({0, 0, 4});
    rig.step(120);
    EXPECT_NEAR(rig.ball().velocity.x, 6 * std::exp(-2.0), 1e-9);
    EXPECT_NEAR(rig.ball().position.x, 1.5 * (1 - std::exp(-2.0)), 1e-9);
    rig.step(600);
    EXPECT_TRUE(rig.ball().resting);
    EXPECT_NEAR(rig.ball().position.x, (6 - 0.001) / 4, 1e-5);
}

TEST(Drag, AddsToFriction) {
    Rig rig({0, 0.25}, {6, 0});
    rig.add_ground({0, 0.1, 9});
    rig.step(240);
    EXPECT_NEAR(rig.ball().position.x, 6.0 / 9 - 5.0 / 81 * std::log(1 + 9 * 6.0 / 5), 1e-7);
}

TEST(Corner, TipsOffABallWhoseCentreIsPastTheEdge) {
    for (const double past : {-0.001, 0.001}) {
        Rig rig({past, 0.26});
        rig.add({-1, -0.5}, {2, 1}, {0, 100, 0});
        rig.step(480);
        EXPECT_EQ(rig.ball().position.y<-5, past> 0);
    }
}

TEST(Corner, LetsANearMissScrambleOn) {
    Rig rig({-0.06, 0.27}, {6, -15});
    rig.add({1, -0.5}, {2, 1}, {0, 1, 0});
    rig.step(240);
    EXPECT_TRUE(rig.ball().resting);
    EXPECT_GT(rig.ball().position.x, 0);
}

TEST(Seam, BetweenFlushBoxesDoesNotCatchASlidingBall) {
    Rig rig({0, 0.25}, {10, 0});
    for (int tile = 0; tile < 12; ++tile) {
        rig.add({tile, -0.5}, {tile % 2 == 0 ? 1 : 1.5, 1}, {0, 0.1, 0});
    }
    rig.step(720);
    EXPECT_NEAR(rig.ball().position.x, 10, 1e-3);
    EXPECT_TRUE(rig.ball().resting);
}

TEST(Wedge, BringsTheBallToRestInAFrictionlessGroove) {
    for (const double degrees : {15.0, 45.0, 75.0}) {
        Rig rig({0.1, 3});
        rig.add_ground({0, 0, 0}, degrees);
        rig.add_ground({0, 0, 0}, -degrees);
        rig.step(1200);
        EXPECT_TRUE(rig.ball().resting) << degrees;
        EXPECT_NEAR(rig.ball().position.y, 0.25 / std::cos(radians(degrees)), 1e-6);
    }
}

TEST(Sweep, LetsNoShotThroughAThinWall) {
    Random random(1);
    for (const double closing : {0.0, 30.0}) {
        for (int shot = 0; shot < 2000; ++shot) {
            const double speed = random.between(10, 400);
            const double heading = random.between(-0.5, 0.5);
            Rig rig({-random.between(1, 4), 0}, Vec2{std::cos(heading), std::sin(heading)} * speed);
            const Material material{random.unit(), 0.3, 0};
            if (closing > 0) {
                rig.add_moving({0, 0}, {0.02, 400}, material, action::move({-closing, 0}, 1));
            } else {
                rig.add({0, 0}, {0.02, 400}, material);
            }
            rig.step(120);
            ASSERT_FALSE(rig.impacts.empty());
            ASSERT_LE(rig.ball().position.x, -closing / 2 - 0.26 + 1e-6) << shot;
        }
    }
}

} // namespace
} // namespace engine::testing
