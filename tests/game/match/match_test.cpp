#include "tests/game/match/bare_match.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

// On seed 7 a first hold of 491 to 908 ms lands, and 700 ms is perfect.

TEST(Match, TakesInputAndTimeAndGivesAResultThatVerifies) {
    BareMatch bare({.seed = 7});
    bare.run_for(3000);
    EXPECT_EQ(bare.match.tick(), 0) << "time stands still until the first press";
    bare.jump(700);
    EXPECT_EQ(bare.match.score(), 2);
    EXPECT_FALSE(bare.match.result());
    bare.jump(300);
    EXPECT_EQ(bare.match.result().value().entry.score.points, 2);
    EXPECT_EQ(bare.cues[Cue::scored], 2);
    EXPECT_EQ(bare.cues[Cue::ended], 1);
    EXPECT_EQ(verify(*bare.match.replay()).failure_reason, "");
}

TEST(Match, KnowsAMissFromItsLaunch) {
    BareMatch bare({.seed = 7});
    bare.hold(300);
    bare.run_for(20);
    EXPECT_FALSE(bare.match.over());
    EXPECT_TRUE(bare.match.entry().finished);
}

TEST(Match, SaysHowFarAMissWasFromTheWindowThatItWasAimedAt) {
    for (const auto& [hold, error] : {std::pair{491 - 38, -38}, {908 + 100, 100}}) {
        BareMatch bare({.seed = 7});
        bare.jump(hold);
        EXPECT_EQ(bare.match.render_state().miss.value().error, error);
    }
}

TEST(Match, StopsWhereItWasAfterAStall) {
    BareMatch bare({.seed = 7});
    bare.hold(700);
    bare.run_for(100);
    const Tick before = bare.match.tick();
    bare.now += 5000;
    bare.run_for(10);
    EXPECT_EQ(bare.cues[Cue::stalled], 1);
    EXPECT_EQ(bare.match.tick(), before);
}

TEST(Match, KeepsItsModeWhileAnAssistChangesItsTable) {
    BareMatch bare({.mode = &mode_named("daily"), .seed = 7});
    EXPECT_EQ(bare.match.table(), tables::daily);
    bare.match.set_options({.arc = true});
    bare.jump(700);
    bare.match.set_options({});
    EXPECT_EQ(bare.match.table(), tables::assisted);
    EXPECT_EQ(bare.match.mode().name, "daily");
}

TEST(Match, HasAGhostLeaveEachPlatformWhenThePlayerDoes) {
    const auto rival = std::make_shared<const Replay>(recorded_run(7, 3));
    const std::vector<JumpRecord>& jumps = rival->jumping().jumps;
    BareMatch bare({.seed = 7, .rival = Rival{rival}});
    bare.jump(20);
    bare.run_for(5000);
    EXPECT_EQ(bare.match.render_state().ghost->position, jumps[0].position);
    bare.jump(650);
    bare.run_for(5000);
    EXPECT_EQ(bare.match.render_state().ghost->position, jumps[0].outcome.position);
    EXPECT_EQ(bare.match.ghost()->score_at(1), jumps[0].outcome.points);
    EXPECT_EQ(bare.match.ghost()->score_at(50), rival->score);
    EXPECT_EQ(bare.match.render_state().ghost->fell_from, 3);
}

TEST(Match, PlaysByAModeThatItHasNeverHeardOf) {
    constexpr Mode sprint{
        .name = "sprint", .table = Table{"sprint"}, .goal = [](const World& world) { return world.platform() >= 2; }};
    BareMatch bare({.mode = &sprint, .seed = 7});
    bare.jump(700);
    bare.jump(657);
    EXPECT_EQ(bare.match.result().value().entry.table.name, "sprint");
    EXPECT_EQ(bare.match.result().value().entry.score.landings, 2);
}

TEST(RunRecorder, StoresEachLaunchSoThatTheRunGoesOnFromIt) {
    const Scratch folder;
    BareMatch first({.seed = 7});
    AsyncStore store(first.executor, folder.path(), test_clock());
    RunRecorder recorder(store, test_clock(), first.match);
    first.listener = [&](const MatchUpdate& update) { recorder.note(update, "Ada"); };
    first.jump(700);
    first.hold(657);
    first.run_for(30);

    const BareMatch second(Store(folder.path(), test_clock()).load(1).value());
    EXPECT_EQ(second.match.score(), 6);
    EXPECT_TRUE(second.match.ready());
}

} // namespace
} // namespace hopstone::testing
