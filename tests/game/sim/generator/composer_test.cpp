#include "engine/core/hash.hpp"
#include "game/sim/generator/classic/composer.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

// Rules 1 is released, so a new kind must not change this hash.
TEST(Composer, GivesEachSeedTheRecipesThatItAlwaysHas) {
    engine::Hash hash;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Composer composer(seed);
        for (int platform = 0; platform < 200; ++platform) {
            const Recipe recipe = composer.next();
            for (const char letter : traits(recipe.surface).name) {
                hash.add(letter);
            }
            hash.add(static_cast<std::int64_t>(recipe.travel));
            hash.add(static_cast<std::int64_t>(recipe.extra));
            hash.add(std::bit_cast<std::int64_t>(recipe.ease));
        }
    }
    EXPECT_EQ(hash.value(), 8495045487498661254U);
}

} // namespace
} // namespace hopstone::testing
