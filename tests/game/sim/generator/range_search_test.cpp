#include "engine/core/random.hpp"
#include "game/sim/generator/range_search.hpp"

#include <gtest/gtest.h>

#include <set>

namespace hopstone {

namespace {

TEST(RunSearch, AgreesWithCountingAlongForAnyPatternAndGuess) {
    engine::Random random(1);
    int found = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const WantedRange wanted{
            {150, 150 + static_cast<Millis>(random.below(600))}, 10, static_cast<Millis>(random.below(200))};
        std::set<Millis> passing;
        bool has_range = false;
        Millis length = -wanted.stride;
        for (Millis value = wanted.limits.first; value <= wanted.limits.last; value += wanted.stride) {
            length = random.chance(0.85) ? length + wanted.stride : -wanted.stride;
            if (length >= 0) {
                passing.insert(value);
            }
            has_range = has_range || length >= wanted.length;
        }
        std::set<Millis> tried;
        const auto middle = find_range(wanted, static_cast<Millis>(random.below(1000)), [&](Millis value) {
            EXPECT_TRUE(tried.insert(value).second);
            return passing.contains(value);
        });
        ASSERT_EQ(middle.has_value(), has_range) << trial;
        found += middle && passing.contains(*middle) ? 1 : 0;
    }
    EXPECT_GT(found, 1000);
}

} // namespace

} // namespace hopstone
