#include "engine/core/hash.hpp"
#include "engine/core/random.hpp"
#include "engine/core/step_clock.hpp"
#include "engine/core/text.hpp"

#include <gtest/gtest.h>

namespace engine {
namespace {

TEST(Math, RotationAgreesWithTheCLibrary) {
    for (int i = -3000; i <= 3000; ++i) {
        const long double angle = i * 0.001237 * 2 * std::numbers::pi_v<long double>;
        EXPECT_NEAR(rotation(i * 0.001237).sin, static_cast<double>(std::sin(angle)), 5e-16);
        EXPECT_NEAR(rotation(i * 0.001237).cos, static_cast<double>(std::cos(angle)), 5e-16);
    }
}

TEST(Math, RotationIsExactOnTheAxes) {
    EXPECT_EQ(rotation(from_degrees(270)).apply({1, 0}), Vec2(0, -1));
}

TEST(Math, LogarithmAgreesWithTheCLibrary) {
    for (const double value : {1e-15, 0.001, 0.5, 0.99, 1.0, 7.0, 1e9}) {
        EXPECT_NEAR(logarithm(value), std::log(value), 1e-14);
    }
}

TEST(Random, GivesSplitMix64sPublishedSequence) {
    Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Random, NormalHasTheRightSpread) {
    Random random(3);
    int within_one = 0;
    double sum = 0;
    for (int draw = 0; draw < 100000; ++draw) {
        const double value = random.normal();
        sum += value;
        within_one += std::abs(value) < 1 ? 1 : 0;
    }
    EXPECT_NEAR(sum / 100000, 0, 0.01);
    EXPECT_NEAR(within_one / 100000.0, std::erf(1 / std::numbers::sqrt2), 0.005);
}

TEST(Steps, BeginAtTheFirstMillisecondThatFallsInThem) {
    for (Tick step = 1; step < 1000; ++step) {
        EXPECT_EQ(step_of(start_of(step)), step);
        EXPECT_EQ(step_of(start_of(step) - 1), step - 1);
    }
}

TEST(StepClock, GoesOnFromWhereItWasStartedAtItsOwnSpeed) {
    StepClock clock;
    clock.start(90000, 240, 0.5);
    EXPECT_EQ(clock.moment(91000), 1500);
    EXPECT_DOUBLE_EQ(clock.steps(91000), 360);
}

TEST(Text, IsCountedAndCutByCharacters) {
    std::string text = "aé跳😀";
    EXPECT_EQ(count_characters(text), 4U);
    EXPECT_EQ(first_characters(text, 2), "aé");
    EXPECT_EQ(first_characters(text, 9), text);
    drop_last_character(text);
    EXPECT_EQ(text, "aé跳");
}

TEST(Text, IsMadeSafeForATerminal) {
    EXPECT_EQ(printable("跳\x1b[2J\n\xc2\x9b\xff\xc0\xaf."), "跳?[2J?????.");
}

TEST(Text, ThatIsMalformedLosesOnlyItsBadBytes) {
    // Cut short, a surrogate, past U+10FFFF, and a stray continuation.
    for (const std::string bad : {"\xe8\xb7", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\x80"}) {
        const std::string marks(bad.size(), '?');
        EXPECT_FALSE(is_utf8(bad));
        EXPECT_EQ(printable(bad + "跳"), marks + "跳");
        EXPECT_EQ(printable("跳" + bad), "跳" + marks);
        std::string text = "跳" + bad;
        drop_last_character(text);
        EXPECT_EQ(count_characters(text), bad.size());
    }
}

} // namespace
} // namespace engine
