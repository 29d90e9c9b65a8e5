#include "game/sim/rulesets/daily.hpp"
#include "game/view/art/style/language_file.hpp"
#include "tests/support/game/in_game.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

/// By the course itself, and not by its plan.
bool moves_or_kills_by_platform_8(std::uint64_t seed) {
    const StretchSource course = journey_rules.course(seed);
    for (int platform = 0; platform <= 8; ++platform) {
        if (std::ranges::any_of(course(),
                                [](const Piece& piece) { return piece.changes() || piece.kind == Kind::crumble; })) {
            return true;
        }
    }
    return false;
}

std::uint64_t first_number_with_danger() {
    std::uint64_t number = 1;
    while (!moves_or_kills_by_platform_8(journey_seed(number))) {
        ++number;
    }
    return number;
}

class GentleStart : public InGame {
protected:
    GentleStart() { session.host.next_seed = dangerous; }

    std::uint64_t last_seed() { return std::stoull(session.host.last("start", "seed")); }

    /// The tips that are on the screen at some rest of a run of this many landings.
    std::set<std::string> tips_in_a_run(std::uint64_t seed, int landings) {
        std::set<std::string> seen;
        start({.seed = seed});
        Pilot pilot(session, seed);
        for (int landed = 0; landed < landings; ++landed) {
            pilot.land(1);
            session.run_for(40);
            for (const auto& [key, text] : read_language(ASSETS_DIR "/languages", "en")) {
                if (key.starts_with("tip.") && session.shows(text)) {
                    seen.insert(key);
                }
            }
        }
        pilot.fall();
        return seen;
    }

    const std::uint64_t dangerous = first_number_with_danger();
};

TEST(GentleSeeds, HaveNothingThatMovesOrKillsInTheirFirstEightJumps) {
    int gentle = 0;
    for (std::uint64_t number = 1; number <= 60; ++number) {
        if (begins_gently(journey_rules, journey_seed(number))) {
            ++gentle;
            EXPECT_FALSE(moves_or_kills_by_platform_8(journey_seed(number))) << number;
        }
    }
    EXPECT_GE(gentle, 5);
}

TEST_F(GentleStart, LastsThreeRunsAndEndsByItself) {
    for (int run = 0; run < 3; ++run) {
        session.host.next_seed = dangerous;
        start({});
        EXPECT_FALSE(moves_or_kills_by_platform_8(last_seed())) << run;
        session.host.next_seed = dangerous;
        land_and_fall(0);
    }
    open_title();
    session.host.next_seed = dangerous;
    open_title();
    open_title();
    EXPECT_EQ(last_seed(), journey_seed(dangerous));
}

TEST_F(GentleStart, GoesOnAfterANewcomerHasQuitAndComeBack) {
    open_title();
    Session later(folder.path());
    later.host.next_seed = dangerous;
    later.game.go(route::Title{});
    later.settle();
    EXPECT_EQ(later.host.count("start"), 1);
    EXPECT_FALSE(moves_or_kills_by_platform_8(std::stoull(later.host.last("start", "seed"))));
}

TEST_F(GentleStart, NeverTouchesATypedCodeOrTheDaily) {
    start({.seed = journey_seed(dangerous)});
    EXPECT_EQ(last_seed(), journey_seed(dangerous));
    start({.mode = &mode_named("daily")});
    EXPECT_EQ(last_seed(), daily_seed(test_day));
}

TEST_F(GentleStart, GivesOneNewHintToARun) {
    const std::set<std::string> first = tips_in_a_run(journey_seed(7), 10);
    const std::set<std::string> second = tips_in_a_run(journey_seed(7), 10);
    ASSERT_EQ(first.size(), 1);
    ASSERT_EQ(second.size(), 1);
    EXPECT_NE(first, second);
    EXPECT_THAT((std::array{*first.begin(), *second.begin()}),
                ::testing::Each(::testing::Not(::testing::AnyOf("tip.quick", "tip.long_shot"))));
}

TEST_F(GentleStart, IsFollowedByHintsForTheQuickRingAndLongShots) {
    skip_gentle_start();
    std::set<std::string> seen;
    for (int run = 0; run < 5; ++run) {
        seen.merge(tips_in_a_run(journey_seed(12), 8));
    }
    EXPECT_THAT(seen, ::testing::IsSupersetOf({"tip.quick", "tip.long_shot"}));
}

TEST_F(GentleStart, LeavesALongShotUnmarkedUntilThen) {
    start({});
    Pilot pilot(session, last_seed());
    while (long_shot_on_offer(pilot.run.world()) == nullptr) {
        pilot.land(1);
    }
    EXPECT_FALSE(session.shows("Long shot"));
}

} // namespace
} // namespace hopstone::testing
