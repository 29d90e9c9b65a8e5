#include "engine/core/error.hpp"
#include "game/sim/runs/playback.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/worlds.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

using ::testing::HasSubstr;

Replay through_a_file(const Replay& replay) {
    return parse_replay(replay_text(replay), "run");
}

std::string refusal_of(const std::string& text) {
    try {
        parse_replay(text, "run");
    } catch (const engine::BadInput& error) {
        return error.what();
    }
    return "accepted";
}

/// Returns the landings that it showed.
std::vector<Vec2> watch(Playback& playback) {
    Events events;
    while (!playback.finished()) {
        playback.step(events);
    }
    std::vector<Vec2> landings;
    for (const Event& event : events) {
        if (const auto* landed = std::get_if<Landed>(&event)) {
            landings.push_back(landed->position);
        }
    }
    return landings;
}

TEST(Verify, AcceptsEveryRecordedRun) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        for (const Replay& replay :
             {recorded_run(seed, 4 * static_cast<int>(seed), seed % 2 == 0), recorded_dodge(seed)}) {
            const Verdict verdict = verify(through_a_file(replay));
            EXPECT_EQ(verdict.failure_reason, "") << seed;
            EXPECT_EQ(verdict.score, replay.score);
        }
    }
}

TEST(Verify, RefusesEveryKindOfEdit) {
    const Replay honest = recorded_run(3, 5);
    const std::vector<std::function<void(Replay&)>> edits{
        [](Replay& r) { ++r.score; },
        [](Replay& r) { ++r.seed; },
        [](Replay& r) { ++r.jumping().jumps[2].jump.hold; },
        [](Replay& r) { r.jumping().jumps[2].jump.wait += 5; },
        [](Replay& r) { ++r.jumping().jumps[1].outcome.points; },
        [](Replay& r) { r.jumping().jumps[1].bonus = 30; },
        [](Replay& r) { r.jumping().jumps[0].velocity.x += 1e-12; },
        [](Replay& r) { r.jumping().jumps.pop_back(); },
        [](Replay& r) { r.jumping().pieces[3].size.x += 0.001; },
        [](Replay& r) { r.jumping().pieces.back().material.friction = 2; },
        [](Replay& r) { r.jumping().pieces.pop_back(); },
        [](Replay& r) { r.jumping().gravity = 49; },
        [](Replay& r) { r.over = false; },
    };
    for (std::size_t i = 0; i < edits.size(); ++i) {
        Replay edited = honest;
        edits[i](edited);
        EXPECT_NE(verify(through_a_file(edited)).failure_reason, "") << "edit " << i;
    }
}

TEST(Verify, RefusesAnEditedDodge) {
    const std::vector<std::function<void(Replay&)>> edits{
        [](Replay& r) { ++r.score; },
        [](Replay& r) { ++r.seed; },
        [](Replay& r) { r.dodging().sparks[4].velocity.x = 0; },
        [](Replay& r) { r.dodging().steering.clear(); },
        [](Replay& r) { r.end_step += 240; },
    };
    for (std::size_t i = 0; i < edits.size(); ++i) {
        Replay edited = recorded_dodge(3);
        edits[i](edited);
        EXPECT_NE(verify(through_a_file(edited)).failure_reason, "") << "edit " << i;
    }
}

TEST(Verify, SaysOnlyThatTheRulesAreOtherOnes) {
    Replay replay = recorded_run(3, 1);
    replay.rules = all_rulesets().back().number + 1;
    EXPECT_THAT(verify(through_a_file(replay)).failure_reason, HasSubstr("under rules"));
}

TEST(Playback, ReachesTheRecordedEndAfterTheTuningHasChanged) {
    Ruleset other_rules = classic_rules;
    other_rules.number = 99;
    other_rules.tuning = {.gravity = 43, .reach_per_second = 6.4, .perfect_distance = 0.3, .most_streak_points = 6};
    const auto replay = std::make_shared<const Replay>(through_a_file(recorded_run(11, 30, false, other_rules)));
    ASSERT_NE(verify(*replay).failure_reason, "");
    Playback playback(replay);
    const std::vector<Vec2> landings = watch(playback);
    ASSERT_GE(landings.size(), 30);
    EXPECT_EQ(landings.size(), replay->jumping().jumps.size() - 1);
    EXPECT_EQ(playback.world().score().points, replay->score);
    EXPECT_EQ(playback.world().phase(), Phase::over);
    EXPECT_EQ(playback.world().ball().position, replay->jumping().jumps.back().outcome.position);
}

TEST(Playback, ShowsACrushAsACrush) {
    // A lid comes down on the second platform, once the ball is at rest there.
    const Piece lid{
        .kind = Kind::wall, .at = {4.5, 3}, .size = {0.6, 0.4}, .motion = {Shuttle{{0, -3}}, 12}, .stretch = 1};
    EndlessRun run(classic_rules, listed_course({platform(0, 0), platform(1, 4.5), lid}));
    Replay replay;
    run.play({0, 700});
    record(replay, run);
    Events live;
    while (!run.over()) {
        run.step({}, live);
    }
    record(replay, run);
    ASSERT_EQ(find_event<Missed>(live)->cause, MissCause::crushed);

    Playback playback(std::make_shared<const Replay>(through_a_file(replay)));
    Events shown;
    while (!playback.finished()) {
        playback.step(shown);
    }
    ASSERT_NE(find_event<Missed>(shown), nullptr);
    EXPECT_EQ(find_event<Missed>(shown)->cause, MissCause::crushed);
}

TEST(Playback, SeeksToJustWhatSteppingReaches) {
    const auto replay = std::make_shared<const Replay>(load_replay(SOURCE_DIR "/tests/fixtures/endless-1.hopreplay"));
    Playback stepped(replay);
    Events events;
    for (Tick tick = 0; tick < replay->end_step; tick += 997) {
        while (stepped.world().tick < tick) {
            stepped.step(events);
        }
        Playback wound(replay);
        wound.seek(tick);
        EXPECT_LT(engine::length(wound.world().ball().position - stepped.world().ball().position), 1e-6) << tick;
        EXPECT_EQ(wound.world().score().points, stepped.world().score().points) << tick;
    }
}

TEST(ReplayFile, OfTheFirstFormatStillPlaysToItsEnd) {
    const auto replay = std::make_shared<const Replay>(load_replay(SOURCE_DIR "/tests/fixtures/endless-1.hopreplay"));
    Playback playback(replay);
    EXPECT_EQ(watch(playback).size(), replay->jumping().jumps.size() - 1);
    EXPECT_EQ(playback.world().score().points, replay->score);
    EXPECT_GT(replay->score, 100);
}

TEST(ReplayFile, CutOffAnywhereIsRefused) {
    for (const std::string& text : {replay_text(recorded_run(3, 2)), replay_text(recorded_dodge(3))}) {
        for (std::size_t length = 0; length + 1 < text.size(); length += 7) {
            ASSERT_THAT(refusal_of(text.substr(0, length)), HasSubstr("run:")) << length;
        }
    }
}

TEST(ReplayFile, NamesWhatIsWrong) {
    const std::string text = replay_text(recorded_run(3, 2));
    EXPECT_THAT(refusal_of(text.substr(0, text.find("[end]"))), HasSubstr("cut off"));
    EXPECT_THAT(refusal_of(replaced(text, "format = 2", "format = 4")), HasSubstr("newer version"));
    EXPECT_THAT(refusal_of(replaced(text, "hold_ms = ", "hold_ms = -")), HasSubstr("'hold_ms'"));
    EXPECT_THAT(refusal_of("format = 1\n[ball]\nat = [0, 0]"), HasSubstr("a course"));
}

TEST(ReplayFile, PastTheSizeLimitIsRefused) {
    const Scratch folder;
    const std::string huge = folder.write("huge.hopreplay", replay_text(recorded_run(3, 2)));
    std::filesystem::resize_file(huge, std::size_t{129} << 20U);
    EXPECT_THAT([&] { load_replay(huge); }, ::testing::ThrowsMessage<engine::BadInput>(HasSubstr("128 MiB")));
}

TEST(ReplayFile, KeepsAnyNameAsText) {
    Replay replay = recorded_run(3, 0);
    replay.name = "小\"\\明 # ]]";
    EXPECT_EQ(through_a_file(replay).name, replay.name);
}

} // namespace
} // namespace hopstone::testing
