#include "game/sim/generator/adventure/road.hpp"
#include "tests/support/adventures.hpp"

#include <gmock/gmock.h>
#include <set>

namespace hopstone::testing {
namespace {

class EachGrade : public ::testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(Roads, EachGrade, ::testing::Range(1, 6));

TEST_P(EachGrade, KeepsThePromisesToTheSummit) {
    const RoadAudit audit = audit_road({GetParam(), 1001});
    EXPECT_THAT(audit.faults, ::testing::IsEmpty());
    EXPECT_GT(audit.returns, 80);
}

TEST(Road, FromTheLastCampKeepsThePromises) {
    EXPECT_THAT(audit_road({2, 1002, 5}).faults, ::testing::IsEmpty());
}

TEST(Road, GoesThroughTheLandsInOrderWithAGateBetweenEachTwo) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const std::vector<RoadLeg> road = plan_road(seed, grades.at(seed % grades.size()));
        ASSERT_EQ(road.size(), 91U);
        for (std::size_t number = 1; number < 90; ++number) {
            EXPECT_EQ(road[number].leg.land, static_cast<LandId>(number / 15));
            EXPECT_EQ(road[number].place == RoadLeg::Place::gate, number % 15 == 0);
            EXPECT_TRUE(number % 15 != 13 || !road[number].leg.set_piece.empty());
        }
        EXPECT_EQ(road.back().leg.recipe.surface, Kind::goal);
    }
}

TEST(Road, OffersFifteenDifferentCharmsAndEveryCharmOnSomeSeed) {
    std::set<Charm> ever;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::set<Charm> offered;
        for (const RoadLeg& leg : plan_road(seed, grades[0])) {
            if (leg.place == RoadLeg::Place::gate) {
                offered.insert(leg.charms.begin(), leg.charms.end());
            }
        }
        EXPECT_EQ(offered.size(), 15U);
        ever.merge(offered);
    }
    EXPECT_EQ(ever.size(), charm_names.size());
}

TEST(Grade, IsSuggestedToItsOwnPlayerAndTheFirstToAnUnknownOne) {
    for (const auto& [error, grade] : {std::pair{30.0, 1}, {20, 1}, {15, 1}, {12, 2}, {8, 3}, {6, 4}, {4, 5}, {1, 5}}) {
        EXPECT_EQ(grade_for_error(error), grade) << error;
    }
    EXPECT_EQ(grade_for_error(std::nullopt), 1);
}

} // namespace
} // namespace hopstone::testing
