#include "game/sim/runs/arena.hpp"

#include <gtest/gtest.h>

namespace hopstone {
namespace {

TEST(Dodge, ThePlaneAcceleratesAgainstDragByTheClosedForm) {
    Arena arena({}, {20, 4}, 10000);
    for (int step = 0; step < 120; ++step) {
        arena.step({Steer::full, 0});
    }
    EXPECT_NEAR(arena.plane().velocity.x, 5 * (1 - std::exp(-2)), 1e-9);
    EXPECT_NEAR(arena.plane().position.x, 5 * (0.5 - (1 - std::exp(-2)) / 4), 1e-9);
}

TEST(Dodge, HitsUseTheDrawnShapeAndAreSwept) {
    // Beside the nose: inside any circle that holds the plane, and clear of the triangle.
    EXPECT_FALSE(touches_plane({0.3, 0.25}, {0.3, 0.25}, 0.11));
    EXPECT_TRUE(touches_plane({0.52, 0}, {0.52, 0}, 0.11));
    EXPECT_FALSE(touches_plane({0.54, -3}, {0.54, 3}, 0.11));
    EXPECT_TRUE(touches_plane({0, -3}, {0, 3}, 0.01));
}

TEST(Dodge, NoSparkReachesAStillPlaneInTheFirstSeconds) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Arena arena(seed);
        ASSERT_EQ(arena.sparks().size(), 20);
        for (int step = 0; step < 600; ++step) {
            arena.step({});
        }
        ASSERT_FALSE(arena.over()) << seed;
    }
}

TEST(Dodge, SparksKeepTheirSpeedInsideTheWalls) {
    const std::vector<SparkEntry> sparks = Arena(5).entries();
    Arena arena(sparks, {}, 1000000);
    for (int step = 0; step < 60 * 240; ++step) {
        arena.step({});
    }
    for (std::size_t i = 0; i < sparks.size(); ++i) {
        EXPECT_NEAR(engine::length(arena.sparks()[i].velocity), engine::length(sparks[i].velocity), 1e-9);
        EXPECT_TRUE(Bounds::around({0, 0}, Arena::half_size).contains(arena.sparks()[i].position));
    }
}

TEST(Dodge, MoreSparksJoinAfterAWarningAndNeverNearThePlane) {
    int joined = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Arena arena(seed);
        for (Tick warned = 0; !arena.over() && arena.tick() < 20000;) {
            const std::size_t before = arena.sparks().size();
            warned = arena.entries().size() > before ? warned + 1 : 0;
            arena.step({arena.tick() % 480 < 240 ? 3 : -3, 0});
            if (arena.sparks().size() > before) {
                ++joined;
                EXPECT_GE(warned, engine::steps_per_second);
                EXPECT_GT(engine::length(arena.sparks().back().position - arena.plane().position), 2);
            }
        }
    }
    EXPECT_GT(joined, 5);
}

} // namespace
} // namespace hopstone
