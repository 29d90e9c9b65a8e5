#include "tests/engine/rig.hpp"

#include <gtest/gtest.h>

namespace engine::testing {
namespace {

TEST(MovingBox, ReflectsRelativeToItsSurface) {
    Rig rig({0, 0}, {10, 4}, 0);
    rig.add_moving({3, 0}, {0.2, 50}, {0.5, 0.05, 0}, action::move({-6, 1}, 1));
    rig.step(120);
    EXPECT_NEAR(rig.ball().velocity.x, -6 - 0.5 * 16, 1e-6);
    EXPECT_NEAR(rig.ball().velocity.y, 4 - 0.05 * 1.5 * 16, 1e-6);
}

TEST(TurningBox, BatsAStillBallAtTwiceTheSpeedOfThePointThatStrikes) {
    Rig rig({2, 1}, {0, 0}, 0);
    rig.add_moving({0, 0}, {8, 0.1}, {1, 0, 0}, action::repeat(action::spin(1, 2)));
    while (rig.impacts.empty()) {
        rig.step();
    }
    const double along_bat = std::sqrt(5 - square(0.3));
    EXPECT_NEAR(length(rig.ball().velocity), 2 * std::numbers::pi * along_bat, 1e-6);
}

TEST(MovingBox, CarriesARestingBallForTenTurnsWithoutCreep) {
    for (const Action& lap : {action::ellipse(2, 1.5, 4), action::orbit({-1.5, 0.5}, -4)}) {
        const Vec2 start = lap.apply({}, 0).position;
        Rig rig(start + Vec2{0.3, 0.45});
        rig.add_moving({0, 0}, {2, 0.3}, {0, 1, 0}, action::repeat(lap));
        rig.step(960);
        const Vec2 settled = rig.ball().position;
        for (int step = 0; step < 9600; ++step) {
            rig.step();
            ASSERT_TRUE(rig.ball().resting);
        }
        EXPECT_LT(length(rig.ball().position - settled), 1e-9);
    }
}

TEST(MovingBox, SlidesUnderABallThatItCannotGrip) {
    Rig rig({0, 0.4});
    rig.add_moving({0, 0}, {20, 0.3}, {0, 0.1, 0}, action::move({8, 0}, 1, square));
    rig.step(240);
    EXPECT_NEAR(rig.ball().position.x, 0.1 * 50 / 2, 1e-4);
}

TEST(MovingBox, LeavesTheBallBehindWhenItDropsFasterThanGravity) {
    Rig rig({0, 0.4});
    rig.add_moving({0, 0}, {2, 0.3}, {}, action::move({0, -40}, 1, square));
    rig.step(120);
    EXPECT_NEAR(rig.ball().position.y, 0.4 - 25 * 0.25, 1e-6);
}

TEST(TurningBox, HoldsTheBallUntilItPassesTheFrictionAngle) {
    Rig rig({0, 0.4});
    rig.add_moving({0, 0}, {4, 0.3}, {0, 0.5, 0}, action::repeat(action::spin(1, 60)));
    rig.step(240);
    while (rig.ball().resting) {
        rig.step();
    }
    EXPECT_NEAR(seconds_of(rig.tick) / 60 * tau, std::atan(0.5), 2e-3);
}

TEST(MovingBox, PushesABallAlongTheFloor) {
    Rig rig({0, 0.25});
    rig.add_ground({0, 1, 0});
    rig.add_moving({-1, 1}, {0.5, 2}, {0, 0, 0}, action::move({4, 0}, 2));
    rig.step(360);
    EXPECT_NEAR(rig.ball().position.x, 2.5, 1e-6);
    EXPECT_NEAR(rig.ball().position.y, 0.25, 1e-6);
    EXPECT_FALSE(rig.ball().crushed);
}

TEST(MovingBox, CrushesABallThatHasNoWayOut) {
    Rig rig({0, 0.25});
    rig.add_ground({0, 1, 0});
    rig.add_moving({0, 1.5}, {20, 1}, {0.5, 1, 0}, action::move({0, -1}, 1));
    rig.step(115);
    EXPECT_FALSE(rig.ball().crushed);
    rig.step(10);
    EXPECT_TRUE(rig.ball().crushed);
}

} // namespace
} // namespace engine::testing
