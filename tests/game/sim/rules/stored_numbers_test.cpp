// Shared codes and the store hold these numbers, so a line here is never changed. A new value takes the next number.
// Tables, results, trails and deeds are stored by name, and so are not here.

#include "game/sim/outfits/outfits.hpp"
#include "game/sim/progress/jump_note.hpp"
#include "game/store/rows/run_entry.hpp"

#include <gtest/gtest.h>
#include <map>

namespace hopstone::testing {
namespace {

using NumbersByName = std::map<std::string_view, int>;

NumbersByName numbers_by_name(std::span<const std::string_view> names) {
    NumbersByName numbers;
    for (std::size_t number = 0; number < names.size(); ++number) {
        numbers[names[number]] = static_cast<int>(number);
    }
    return numbers;
}

template <typename Enum> void expect_numbers(std::initializer_list<std::pair<Enum, int>> stored) {
    for (const auto& [value, number] : stored) {
        EXPECT_EQ(static_cast<int>(value), number);
    }
}

TEST(StoredNumbers, OfKindsNeverChange) {
    const NumbersByName stored{{"stone", 0},      {"ice", 1},     {"sand", 2},    {"ramp", 3},  {"wall", 4},
                               {"spring", 5},     {"crumble", 6}, {"lantern", 7}, {"chime", 8}, {"kiosk", 9},
                               {"music_box", 10}, {"goal", 11},   {"sparks", 12}};
    NumbersByName numbers;
    for (const KindTraits& row : kinds) {
        numbers[row.name] = static_cast<int>(row.kind);
    }
    EXPECT_EQ(numbers, stored);
}

TEST(StoredNumbers, OfKindsAreTheOrderOfTheirRows) {
    for (std::size_t row = 0; row < kinds.size(); ++row) {
        EXPECT_EQ(static_cast<std::size_t>(kinds.at(row).kind), row) << kinds.at(row).name;
    }
}

TEST(StoredNumbers, OfBallsNeverChange) {
    using enum BallId;
    const NumbersByName stored{{"pip", 0},     {"sprout", 1},     {"cat", 2},      {"rambler", 3},  {"bunny", 4},
                               {"frog", 5},    {"penguin", 6},    {"bandit", 7},   {"bee", 8},      {"wizard", 9},
                               {"robot", 10},  {"comet", 11},     {"monarch", 12}, {"aviator", 13}, {"yeti", 14},
                               {"knight", 15}, {"astronaut", 16}, {"dragon", 17},  {"owl", 18},     {"fox", 19},
                               {"panda", 20},  {"pirate", 21}};
    EXPECT_EQ(numbers_by_name(ball_names), stored);
    expect_numbers<BallId>({{pip, 0},      {sprout, 1},   {cat, 2},    {rambler, 3}, {bunny, 4},      {frog, 5},
                            {penguin, 6},  {bandit, 7},   {bee, 8},    {wizard, 9},  {robot, 10},     {comet, 11},
                            {monarch, 12}, {aviator, 13}, {yeti, 14},  {knight, 15}, {astronaut, 16}, {dragon, 17},
                            {owl, 18},     {fox, 19},     {panda, 20}, {pirate, 21}});
}

TEST(StoredNumbers, OfLandsNeverChange) {
    using enum LandId;
    const NumbersByName stored{{"dawn", 0}, {"bamboo", 1}, {"glacier", 2}, {"dusk", 3}, {"lantern", 4}, {"orrery", 5}};
    EXPECT_EQ(numbers_by_name(land_names), stored);
    expect_numbers<LandId>({{dawn, 0}, {bamboo, 1}, {glacier, 2}, {dusk, 3}, {lantern, 4}, {orrery, 5}});
}

TEST(StoredNumbers, OfMotionsNeverChange) {
    const NumbersByName stored{{"", 0}, {"shuttle", 1}, {"ellipse", 2}, {"orbit", 3}, {"spin", 4}};
    NumbersByName numbers;
    for (std::size_t number = 0; number < std::variant_size_v<decltype(Motion::path)>; ++number) {
        const Motion motion{path_numbered(number, {0, 0})};
        EXPECT_EQ(motion.path.index(), number);
        numbers[motion.name()] = static_cast<int>(number);
    }
    EXPECT_EQ(numbers, stored);
}

TEST(StoredNumbers, OfJumpEndingsNeverChange) {
    using enum JumpEnding;
    expect_numbers<JumpEnding>({{perfect, 0},
                                {landed, 1},
                                {stayed, 2},
                                {fell, 3},
                                {crumbled, 4},
                                {went_back, 5},
                                {spark, 6},
                                {crushed, 7},
                                {stuck, 8}});
}

TEST(StoredNumbers, OfAJumpsFeaturesNeverChange) {
    expect_numbers<JumpNote::Feature>({{JumpNote::ramp, 1},
                                       {JumpNote::wall, 2},
                                       {JumpNote::spring, 4},
                                       {JumpNote::sparks, 8},
                                       {JumpNote::moving_obstacle, 16},
                                       {JumpNote::long_shot, 32}});
}

TEST(StoredNumbers, OfRunOriginsNeverChange) {
    expect_numbers<RunOrigin>(
        {{RunOrigin::own, 0}, {RunOrigin::finished_in_old_store, 1}, {RunOrigin::unfinished_in_old_store, 2}});
}

} // namespace
} // namespace hopstone::testing
