#include "engine/action/action.hpp"

#include <gtest/gtest.h>

namespace engine {
namespace {

double miss(const Action& action, Seconds time, Vec2 expected) {
    return length(action.apply({{1, 1}, 0}, time).position - expected);
}

TEST(Action, ASequenceStartsEachPartWhereTheLastEndedAndThenHolds) {
    const Action path =
        action::sequence({action::move({2, 0}, 1), action::move({0, 0}, 1), action::move({0, 4}, 2, square)});
    EXPECT_EQ(path.duration(), 4);
    EXPECT_EQ(miss(path, -1, {1, 1}), 0);
    EXPECT_EQ(miss(path, 1.5, {3, 1}), 0);
    EXPECT_EQ(miss(path, 3, {3, 2}), 0);
    EXPECT_EQ(miss(path, 99, {3, 5}), 0);
}

TEST(Action, AnEllipseKeepsTheSumOfItsDistancesFromTheFoci) {
    const Action lap = action::ellipse(2, 1.5, 4);
    for (int tenth = 0; tenth < 40; ++tenth) {
        EXPECT_NEAR(miss(lap, tenth / 10.0, {2.5, 1}) + miss(lap, tenth / 10.0, {-0.5, 1}), 4, 1e-12);
    }
    EXPECT_NEAR(miss(lap, 1, {1, 1 + std::sqrt(1.75)}), 0, 1e-12);
}

TEST(Action, AnOrbitWithANegativePeriodRunsClockwiseAndStaysLevel) {
    const Action lap = action::orbit({0, 1}, -4);
    EXPECT_NEAR(miss(lap, 1, {0, 0}), 0, 1e-12);
    EXPECT_EQ(lap.apply({}, 1).angle, 0);
}

TEST(Action, ARepeatHasNotDriftedAfterAMillionLaps) {
    const Action laps = action::repeat(action::orbit({0, 1}, 4), 0.25);
    EXPECT_NEAR(miss(laps, 4e6, {0, 2}), 0, 1e-9);
    EXPECT_NEAR(action::repeat(action::spin(1, 4), 0.25).apply({}, 4e6).angle, 0.25, 1e-9);
}

TEST(Ease, EachRunsFromNothingToAll) {
    for (const Ease curve : {ease::linear, ease::out, ease::in_out, ease::overshoot}) {
        EXPECT_NEAR(curve(0), 0, 1e-12);
        EXPECT_NEAR(curve(1), 1, 1e-12);
    }
}

} // namespace
} // namespace engine
