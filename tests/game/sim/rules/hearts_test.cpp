#include "game/sim/rules/hearts.hpp"
#include "tests/support/worlds.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

World world_with_hearts(const std::vector<Piece>& pieces, int hearts = 3) {
    World world({.hearts = hearts});
    for (const Piece& piece : pieces) {
        add_piece(world, piece);
    }
    place_ball(world, find_platform(world, 0), 0);
    return world;
}

/// Returns how many steps it took.
Tick wait_for_return(World& world) {
    const Tick began = world.tick;
    for (Events events; is_returning(world);) {
        step(world, {}, events);
    }
    return world.tick - began;
}

/// From 2 m to 8 m, so that its marks are at 3, 5 and 7.
Piece terrace() {
    Piece gate = platform(1, 5, 6);
    gate.gate = Gate{Charm::coin, Charm::tea, Charm::magpie};
    return gate;
}

TEST(Hearts, AMissCostsOneAndTheBallIsBackInItsPlaceAfterASecondAndAHalf) {
    World world = world_with_hearts({platform(0, 0), platform(1, 4), platform(2, 9)});
    make_jump(world, {0, hold_for(4)});
    const Vec2 place = world.ball().position;
    ASSERT_EQ(world.score().streak, 1);
    make_jump(world, {0, hold_for(2.5)});
    EXPECT_EQ(inventory_of(world)->hearts, 2);
    EXPECT_EQ(wait_for_return(world), 360);
    EXPECT_EQ(world.phase(), Phase::ready);
    EXPECT_NEAR(engine::length(world.ball().position - place), 0, 1e-6);
    EXPECT_EQ(world.score().streak, 0);
    EXPECT_EQ(world.score().points, 2);
}

TEST(Hearts, TheLastIsNotComeBackFrom) {
    World world = world_with_hearts({platform(0, 0), platform(1, 5)}, 1);
    make_jump(world, {0, hold_for(2.5)});
    EXPECT_EQ(world.phase(), Phase::over);
    EXPECT_FALSE(is_returning(world));
}

TEST(Hearts, ABallIsBroughtBackToWhereItsMovingPlatformHasGot) {
    Piece ferry = platform(0, 0);
    ferry.motion = {.path = Shuttle{{0, 2}}, .period = 5};
    World world = world_with_hearts({ferry, platform(1, 9)});
    make_jump(world, {0, hold_for(3)});
    wait_for_return(world);
    const Events hop = make_jump(world, {500, 0});
    ASSERT_NE(find_event<Landed>(hop), nullptr);
    EXPECT_EQ(world.platform(), 0);
}

TEST(Hearts, APlatformThatCrumbledIsPutBackAndHolds) {
    World world = world_with_hearts({platform(0, 0, 2, Kind::crumble), platform(1, 5)});
    for (Events events; world.time() < 20;) {
        step(world, {}, events);
    }
    EXPECT_EQ(inventory_of(world)->hearts, 2);
    EXPECT_EQ(world.phase(), Phase::ready);
    // The wait counts through the fall, since no jump records it.
    EXPECT_EQ(world.stance().since, 0);
}

TEST(Gate, GivesTheCharmOfThePartThatTheBallRestsOnWithAMarkForEach) {
    for (const auto& [metres, charm] : {std::pair{3.0, Charm::coin}, {5.0, Charm::tea}, {7.0, Charm::magpie}}) {
        World world = world_with_hearts({platform(0, 0), terrace()});
        const Events events = make_jump(world, {0, hold_for(metres)});
        EXPECT_THAT(inventory_of(world)->charms.all(), ::testing::ElementsAre(charm));
        EXPECT_EQ(inventory_of(world)->hearts, 4);
        EXPECT_EQ(find_event<Landed>(events)->result, Result::perfect);
    }
}

TEST(Gate, GivesNothingMoreForAHopAlongIt) {
    World world = world_with_hearts({platform(0, 0), terrace()});
    make_jump(world, {0, hold_for(3)});
    make_jump(world, {0, hold_for(2)});
    EXPECT_THAT(inventory_of(world)->charms.all(), ::testing::ElementsAre(Charm::coin));
    EXPECT_EQ(inventory_of(world)->hearts, 4);
}

TEST(Gate, ThatIsLeaptGivesItsLastCharm) {
    World world = world_with_hearts({platform(0, 0), terrace(), platform(2, 9.2, 1.6)});
    make_jump(world, {0, hold_for(9)});
    EXPECT_EQ(world.platform(), 2);
    EXPECT_THAT(inventory_of(world)->charms.all(), ::testing::ElementsAre(Charm::magpie));
}

TEST(Gate, CostsNeitherAHeartNorAStreakForAMissBeforeItOrFromIt) {
    World world = world_with_hearts({platform(0, 0), terrace(), platform(2, 12)});
    make_jump(world, {0, hold_for(9)});
    wait_for_return(world);
    EXPECT_EQ(inventory_of(world)->hearts, 3);
    make_jump(world, {0, hold_for(5)});
    make_jump(world, {0, hold_for(4.5)});
    ASSERT_GT(wait_for_return(world), 0);
    EXPECT_EQ(inventory_of(world)->hearts, 4);
    EXPECT_EQ(world.score().streak, 1);
}

TEST(Charms, WidenAndNarrowTheMarks) {
    const auto result_of = [](std::optional<Charm> charm, double off_mark) {
        World world = world_with_hearts({platform(0, 0), platform(1, 4)});
        if (charm) {
            world.registry.get<Inventory>(world.player).charms.add(*charm);
        }
        return find_event<Landed>(make_jump(world, {0, hold_for(4 + off_mark)}))->result;
    };
    EXPECT_EQ(result_of({}, 0.2), Result::landed);
    EXPECT_EQ(result_of(Charm::magpie, 0.2), Result::perfect);
    EXPECT_EQ(result_of({}, 0.11), Result::perfect);
    EXPECT_EQ(result_of(Charm::needle, 0.11), Result::landed);
}

} // namespace
} // namespace hopstone::testing
