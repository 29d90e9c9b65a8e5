#include "game/match/course_match.hpp"
#include "game/match/dodge_match.hpp"
#include "game/match/replay_match.hpp"
#include "tests/game/match/bare_match.hpp"
#include "tests/support/courses.hpp"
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
    EXPECT_EQ(verify(*bare.match.replay()).objection, "");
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
    AsyncStore store(first.executor, folder.path());
    RunRecorder keeper(store, first.match);
    first.listener = [&](const MatchUpdate& news) { keeper.note(news, "Ada"); };
    first.jump(700);
    first.hold(657);
    first.run_for(30);

    const BareMatch second(Store(folder.path()).load(1).value());
    EXPECT_EQ(second.match.score(), 6);
    EXPECT_TRUE(second.match.ready());
}

TEST(CourseMatch, EndsAtItsGoalWithStars) {
    engine::Executor executor(engine::Executor::Manner::slices);
    CourseMatch match(std::make_shared<const CourseFile>(CourseFile{.course = parse_course(one_jump_course, "one")}),
                      executor);
    match.start(0, 1);
    for (Millis now = 0; now < 3000; now += 100) {
        while (match.advance(static_cast<double>(now))) {
        }
        if (now == 500 || now == 1200) {
            match.take(
                {.time = now, .edge = Edge{Control::jump, now == 500 ? Edge::Kind::press : Edge::Kind::release}});
        }
    }
    EXPECT_EQ(match.result().value().entry.score, (Score{.points = 3, .jumps = 1}));
}

TEST(CourseRun, CostsAStrokeWhenARestingBallIsTaken) {
    const Piece ground{.at = {0, -0.5}, .size = {20, 1}};
    const Piece lid{.kind = Kind::wall, .at = {4.5, 3}, .size = {0.6, 0.4}, .motion = {Shuttle{{0, -3}}, 12}};
    CourseRun run({.ball_at = {0, ball_radius}, .pieces = {ground, lid}});
    run.play({0, 700});
    EXPECT_EQ(run.strokes(), 1);
    run.wait_until(6 * engine::steps_per_second);
    ASSERT_TRUE(run.over());
    EXPECT_EQ(run.strokes(), 2);
}

TEST(DodgeMatch, IsReplayedToTheSameEnd) {
    DodgeMatch match({.mode = &mode_named("dodge")}, 3);
    match.start(0, 1);
    match.take({.lean = {0.5, 0.25}});
    for (double now = 0; !match.over(); now += 100) {
        while (match.advance(now)) {
        }
    }
    DodgeReplayMatch match(std::make_shared<const Replay>(*match.replay()));
    match.seek(match.tick());
    EXPECT_EQ(match.arena().plane().position, match.arena().plane().position);
    EXPECT_EQ(verify(match.replay()).objection, "");
}

} // namespace
} // namespace hopstone::testing
