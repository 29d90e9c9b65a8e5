#include "engine/work/executor.hpp"
#include "game/sim/generator/journey/course_planner.hpp"
#include "game/sim/generator/journey/set_pieces.hpp"
#include "game/sim/generator/journey/themes.hpp"
#include "tests/support/audit.hpp"
#include "tests/support/habits.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace hopstone::testing {

namespace {

std::vector<Leg> legs_of(std::uint64_t number, std::size_t count) {
    CoursePlanner planner(journey_seed(number));
    // The ball's own platform, so that a leg's index is its platform's number.
    std::vector<Leg> legs(1);
    while (legs.size() < count) {
        legs.push_back(planner.next());
    }
    return legs;
}

TEST(CoursePlanner, OpensPlainlyAndThenDiffersBySeed) {
    std::set<std::tuple<std::ptrdiff_t, Kind, Travel, Extra>> first_themes;
    for (std::uint64_t number = 1; number <= 200; ++number) {
        const std::vector<Leg> legs = legs_of(number, 6);
        const auto theme = std::find_if(legs.begin(), legs.end(), [](const Leg& leg) { return !is_plain(leg.recipe); });
        ASSERT_NE(theme, legs.end()) << number;
        EXPECT_GE(theme - legs.begin(), 3) << number;
        first_themes.emplace(theme - legs.begin(), theme->recipe.surface, theme->recipe.travel, theme->recipe.extra);
    }
    // Of eleven themes in three places.
    EXPECT_GE(first_themes.size(), 28U);
}

TEST(CoursePlanner, CrossesSixLandsAndEndsEachWithASetPiece) {
    std::set<std::vector<LandId>> orders;
    std::set<std::string_view> seen;
    for (std::uint64_t number = 1; number <= 200; ++number) {
        const std::vector<Leg> legs = legs_of(number, platforms_each_round + 1);
        std::vector<LandId> order;
        for (std::size_t last = 12; last < platforms_each_round; last += 16) {
            order.push_back(legs[last].land);
            EXPECT_NE(legs[last + 1].land, legs[last].land);
            EXPECT_FALSE(legs[last].set_piece.empty());
            EXPECT_EQ(legs[last - 2].set_piece, legs[last].set_piece);
            EXPECT_TRUE(legs[last - 5].set_piece.empty());
            seen.insert(legs[last].set_piece);
        }
        EXPECT_EQ(order.front(), LandId::dawn);
        EXPECT_EQ(order.back(), LandId::orrery);
        EXPECT_EQ(std::set(order.begin(), order.end()).size(), 6U);
        EXPECT_EQ(legs.back().land, LandId::dawn);
        orders.insert(order);
    }
    EXPECT_EQ(orders.size(), 4U * 3 * 2);
    EXPECT_EQ(seen.size(), set_pieces().size());
}

TEST(CoursePlanner, HasThreeSetPiecesOrMoreForEachLand) {
    std::map<LandId, int> counts;
    for (const SetPiece& set_piece : set_pieces()) {
        ++counts[set_piece.land];
    }
    EXPECT_EQ(counts.size(), 6U);
    for (const auto& [land, count] : counts) {
        EXPECT_GE(count, 3) << name_of(land);
    }
}

TEST(CoursePlanner, ShowsEachThemeFirstAloneAndEasy) {
    for (std::uint64_t number = 1; number <= 200; ++number) {
        std::vector<Recipe> known;
        for (const Leg& leg : legs_of(number, 200)) {
            const std::vector<Recipe> themes = themes_in(leg.recipe);
            for (const Recipe& theme : themes) {
                if (std::find(known.begin(), known.end(), theme) == known.end()) {
                    ASSERT_TRUE(themes.size() == 1 && leg.recipe.ease > 1 && leg.set_piece.empty()) << number;
                    known.push_back(theme);
                }
            }
        }
    }
}

TEST(CoursePlanner, NeverMakesAPlayerWaitOnACrumblingPlatform) {
    for (std::uint64_t number = 1; number <= 200; ++number) {
        Recipe before;
        for (const Leg& leg : legs_of(number, 200)) {
            ASSERT_FALSE(before.surface == Kind::crumble && leg.recipe.needs_timing()) << number;
            before = leg.recipe;
        }
    }
}

TEST(Journey, IsTheSameWhereverItIsTakenUp) {
    const std::uint64_t seed = journey_seed(5);
    const StretchSource course = journey_rules.course(seed);
    std::vector<Stretch> made;
    while (made.size() < 30) {
        const auto resumed = journey_rules.generator(seed);
        for (const Stretch& stretch : made) {
            resumed->skip(stretch);
        }
        made.push_back(course());
        ASSERT_EQ(engine::run_to_end(*resumed), made.back()) << made.size();
    }
}

TEST(Journey, CannotBePlayedByHabit) {
    Habits all;
    for (std::uint64_t number = 1; number <= 12; ++number) {
        const Habits habits = habits_on(journey_seed(number));
        for (std::size_t band = 0; band < all.size(); ++band) {
            all.at(band).add(habits.at(band));
        }
    }
    for (std::size_t band = 0; band < all.size(); ++band) {
        // The best of many holds is lucky in so few seeds. The survey holds a thousand to the limit itself.
        EXPECT_LT(all.at(band).best_hold_share(), jump_bands.at(band).limit + 0.04) << band;
        EXPECT_LT(all.at(band).repeating_share(), repeating_limit) << band;
    }
    EXPECT_GT(habits_on(7).front().best_hold_share(), 0.8) << "rules 1 can be, and the measure must show it";
}

class JourneySeed : public ::testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Sample, JourneySeed, ::testing::Values(2001, 2002));

TEST_P(JourneySeed, IsFairFor150LandingsLongShotsIncluded) {
    const Audit audit = audit_seed(journey_seed(GetParam()), 150);
    EXPECT_EQ(audit.faults, std::vector<std::string>{});
    EXPECT_LE(audit.longest_wait, 4000);
    EXPECT_EQ(audit.first_seen.size(), 13U);
    EXPECT_NEAR(audit.long_shots, 15, 5);
    EXPECT_LT(audit.widest_long_shot_share, 0.8);
}

TEST_P(JourneySeed, IsFairFromPlacesThatTheProofDidNotTry) {
    EndlessRun run = run_on(journey_seed(GetParam()));
    Autoplayer player(GetParam());
    engine::Random random(GetParam());
    while (run.world().platform() < 110) {
        World moved = run.world();
        const Entity platform = moved.ball().support;
        place_ball(moved, platform, random.between(-0.5, 0.5) * moved.registry.get<Placed>(platform).piece().size.x);
        const int number = moved.platform();
        ASSERT_TRUE(Referee(moved, number + 1).fair(timing_matters(moved))) << number;
        ASSERT_TRUE(long_shot_on_offer(moved) == nullptr || Referee(moved, number + 2).fair(false)) << number;
        ASSERT_TRUE(run.play(player.choose(run.world()).jump));
    }
}

} // namespace

} // namespace hopstone::testing
