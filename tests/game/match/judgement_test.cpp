#include "game/match/judgement.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/worlds.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

const Piece start_slab{.at = {0, -0.5}, .size = {1, 1}};
const Piece far_slab{.at = {5, -0.5}, .size = {1.2, 1}, .stretch = 1};

TEST(Judgement, OfAMissGivesAnArcThatEndsOnThePlatform) {
    const Judgement judged = judge(world_with({start_slab, far_slab}), {0, hold_for(3.5)});
    EXPECT_LT(judged.miss.value().error, 0);
    EXPECT_EQ(judged.miss->press_error, 0);
    const LandingPath& path = judged.remedy.value();
    EXPECT_NEAR(path.near_edge.x, 4.4, 1e-9);
    EXPECT_NEAR(path.far_edge.x, 5.6, 1e-9);
    EXPECT_NEAR(path.points.back().x, 5, 0.3);
}

TEST(Judgement, OfALandingHasAWindowAndNoRemedy) {
    const Judgement judged = judge(world_with({start_slab, far_slab}), {0, hold_for(5)});
    EXPECT_EQ(judged.window.value().miss_by(hold_for(5)), 0);
    EXPECT_FALSE(judged.miss);
    EXPECT_FALSE(judged.remedy);
}

TEST(Judgement, OfAHitByABladeSaysWhenTheSameHoldWouldHaveLanded) {
    const Piece blade{.kind = Kind::wall, .at = {2.5, 4.3}, .size = {2.4, 0.2}, .motion = {Spin{}, 6}, .stretch = 1};
    const World world = world_with({start_slab, far_slab, blade});
    Referee referee(world);
    int early = 0;
    int late = 0;
    for (Jump jump{1000, hold_for(5)}; jump.wait < 4000; jump.wait += 100) {
        const std::optional<Miss> miss = judge(world, jump).miss;
        ASSERT_EQ(miss.has_value(), referee.after(jump).phase() == Phase::over);
        if (miss && miss->hit_blade) {
            EXPECT_TRUE(referee.lands({jump.wait - miss->press_error, jump.hold})) << jump.wait;
            early += miss->press_error < 0 ? 1 : 0;
            late += miss->press_error > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(early, 0);
    EXPECT_GT(late, 0);
}

} // namespace
} // namespace hopstone::testing
