#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "game/sim/rulesets/daily.hpp"
#include "game/sim/rulesets/seeds.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {

namespace {

TEST(Seeds, BelongToRules1UnlessLaterRulesOwnThem) {
    for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{20260314}, std::uint64_t{1000000000000007},
                                     std::uint64_t{1999999999999999}, std::uint64_t{2000001000000000}, largest_seed}) {
        EXPECT_EQ(rules_to_play(seed).number, 1) << seed;
        EXPECT_EQ(seed_text(seed, 1), std::to_string(seed));
    }
    EXPECT_EQ(rules_to_play(2000000000000000).number, 2);
    EXPECT_EQ(rules_to_play(2000000999999999).number, 2);
    EXPECT_EQ(rules_to_play(2000000000000007, 1).number, 1);
    EXPECT_THROW(rules_to_play(8000000000000007), engine::BadInput);
}

TEST(Seeds, OfADailyEndInItsDate) {
    EXPECT_EQ(daily_seed(0), 2000000019700101U);
}

TEST(Seeds, CodesReadBackHoweverTheyAreTyped) {
    // 32² + 10 × 32 + 31
    EXPECT_EQ(seed_text(2000000000001375, 2), "J0001AZ");
    for (const char* typed : {"J0001AZ", "j0001az", " J00 01 aZ\n", "J-000-1AZ", "JoOolAZ", "2000000000001375"}) {
        EXPECT_EQ(parse_seed(typed), 2000000000001375U) << typed;
    }
    engine::Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const std::uint64_t seed = new_seed(journey_rules, random.next());
        ASSERT_EQ(parse_seed(seed_text(seed, 2)), seed);
    }
    EXPECT_EQ(rules_owning(parse_seed(example_code).value()), 2);
}

TEST(Seeds, AnythingElseIsRefused) {
    for (const char* typed :
         {"", "J", "J0001A", "J0001AZZ", "A0001AZ", "J000UAZ", "JZZZZZZ", "-1", "1.5", "1 2", "9223372036854775808"}) {
        EXPECT_EQ(parse_seed(typed), std::nullopt) << typed;
    }
}

} // namespace

} // namespace hopstone::testing
