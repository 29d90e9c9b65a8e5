#include "game/sim/generator/classic/classic_generator.hpp"
#include "game/sim/generator/course_feed.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/sim/runs/endless_run.hpp"
#include "tests/support/audit.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

#include <set>

namespace hopstone::testing {
namespace {

class Seed : public ::testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Sample, Seed, ::testing::Values(2001, 2002, 2003));

TEST_P(Seed, IsFairAndVariedFor150Landings) {
    const Audit audit = audit_seed(GetParam(), 150);
    EXPECT_EQ(audit.faults, std::vector<std::string>{});
    EXPECT_LE(audit.longest_wait, 4000);
    EXPECT_GE(audit.varied_stretches * 2, audit.stretches);
    EXPECT_EQ(audit.first_seen.size(), 13U);
    for (const auto& [feature, platform] : audit.first_seen) {
        EXPECT_TRUE(feature == "stone" || (platform > 5 && platform <= 60)) << feature << ' ' << platform;
    }
}

TEST_P(Seed, TeachesOneThingAtATime) {
    const StretchSource generator = classic_rules.course(GetParam());
    std::set<std::string_view> known{"stone", ""};
    for (int number = 0; number < 60; ++number) {
        std::set<std::string_view> features;
        for (const Piece& piece : generator()) {
            features.insert({traits(piece.kind).feature, piece.motion.name()});
        }
        const std::size_t before = known.size();
        known.insert(features.begin(), features.end());
        EXPECT_LE(known.size(), before + 1) << number;
    }
}

TEST_P(Seed, IsFairFromPlacesThatTheProofDidNotTry) {
    EndlessRun run = run_on(GetParam());
    Autoplayer player(GetParam());
    engine::Random random(GetParam());
    while (run.world().platform() < 70) {
        World moved = run.world();
        const Entity platform = moved.ball().support;
        place_ball(moved, platform, random.between(-0.5, 0.5) * moved.registry.get<Placed>(platform).piece().size.x);
        ASSERT_TRUE(Referee(moved).fair(timing_matters(moved))) << moved.platform();
        ASSERT_TRUE(run.play(player.choose(run.world()).jump));
        ASSERT_LT(run.world().registry.size(), 40U);
    }
}

TEST(Autoplayer, WaitsForAFairWindowThatIsBarelyWiderThanAnUnfairOne) {
    // From platform 121 a spark moves aside slowly, and the window grows through 83 ms to only 137 ms.
    EndlessRun run = run_on(59);
    Autoplayer player(59);
    while (run.world().platform() < 122) {
        const Autoplayer::Choice choice = player.choose(run.world());
        ASSERT_GE(choice.window.value_or(Window{}).length(), 100) << run.world().platform();
        ASSERT_TRUE(run.play(choice.jump));
    }
}

TEST(OnThreads, TheCourseIsTheSameAsWithoutAndAnotherForAnotherSeed) {
    engine::Executor executor(engine::Executor::Threading::threads);
    CourseFeed feed(classic_rules.generator(9));
    while (!feed.prepare(executor, 120)) {
        executor.finish_all();
    }
    const StretchSource ahead = feed.source();
    const StretchSource direct = classic_rules.course(9);
    const StretchSource other = classic_rules.course(10);
    EXPECT_EQ(ahead(), direct());
    other();
    for (int number = 1; number < 15; ++number) {
        const Stretch stretch = direct();
        EXPECT_EQ(ahead(), stretch);
        EXPECT_NE(other(), stretch);
    }
}

} // namespace
} // namespace hopstone::testing
