#include "engine/core/error.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/runs/playback.hpp"
#include "game/sim/runs/verification.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {

namespace {

constexpr Millis an_hour = 3600000;

template <typename Job> void expect_refusal(Job job, const std::string& cause) {
    EXPECT_THAT(job, ::testing::ThrowsMessage<engine::BadInput>(::testing::HasSubstr(cause)));
}

TEST(LongWait, OnStillGroundIsSkippedToJustWhatSteppingReaches) {
    EndlessRun skipping = run_on(7);
    EndlessRun stepping = run_on(7);
    Events events;
    // Far enough to rest on every kind of platform.
    for (int jumps = 0; jumps < 45 && !stepping.over(); ++jumps) {
        const bool can_stay = !skipping.world().registry.has<Crumbling>(skipping.world().ball().support);
        const Jump jump = any_landing(skipping.world(), can_stay ? 5000 : 0);
        skipping.play(jump);
        while (!stepping.over() &&
               (stepping.world().score().jumps == jumps || stepping.world().phase() != Phase::ready)) {
            stepping.step(command_for(stepping.world(), jump), events);
        }
        ASSERT_EQ(skipping.hash(), stepping.hash()) << "jump " << jumps;
    }
    EXPECT_EQ(skipping.world().score().landings, 45);
}

TEST(LongWait, OfMonthsOnStillGroundVerifies) {
    EndlessRun run = run_on(7);
    Replay replay{.seed = 7};
    for (const Jump& jump : {Jump{2000 * an_hour, 700}, Jump{0, 2000 * an_hour}}) {
        record(replay, run);
        run.play(jump);
    }
    record(replay, run);
    EXPECT_EQ(verify(parse_replay(replay_text(replay), "r")).failure_reason, "");
}

TEST(LongWait, OnAMovingPlatformIsRefusedBeforeItIsPlayed) {
    EndlessRun run = run_on(7);
    Replay replay{.seed = 7};
    record(replay, run);
    while (!run.world().registry.get<Placed>(run.world().ball().support).piece().motion) {
        run.play(any_landing(run.world()));
        record(replay, run);
    }
    replay.over = true;
    replay.end_step += engine::step_of(40 * an_hour);
    int reports = 0;
    const VerifyOptions counting{.progress = [&](double) { ++reports; }};
    expect_refusal([&] { verify(replay, counting); }, "limit of 2 hours");
    EXPECT_EQ(reports, 0);

    // A replay that hides the motion is refused when the wait is reached.
    for (Piece& piece : replay.jumping().pieces) {
        piece.motion = {};
    }
    expect_refusal([&] { verify(replay, counting); }, "limit of 2 hours");
}

TEST(DailyReplay, IsRefusedUnlessItsSeedIsADate) {
    for (const auto& [seed, is_date] :
         {std::pair{20260314U, true}, {7U, false}, {20260230U, false}, {120260314U, false}}) {
        Replay replay = recorded_run(seed, 1);
        replay.table = tables::daily;
        EXPECT_EQ(verify(replay).failure_reason.empty(), is_date) << seed;
    }
}

TEST(LongReplay, OfTwentyThousandJumpsIsReadBackWithItsLinesNumberedRight) {
    const Replay one = recorded_run(7, 1, true);
    Replay replay = one;
    JumpLog& log = replay.jumping();
    while (log.jumps.size() < 20000) {
        JumpRecord next = log.jumps.back();
        next.step = next.outcome.step;
        next.outcome.step += 200;
        log.jumps.push_back(next);
        log.pieces.push_back(log.pieces.back());
        ++log.pieces.back().stretch;
    }
    const Scratch folder;
    save_replay(replay, folder / "long");
    const Replay read = load_replay(folder / "long");
    EXPECT_TRUE(read.jumping().jumps == log.jumps && read.jumping().pieces == log.pieces);

    std::string text = contents_of(folder / "long");
    const std::size_t place = text.rfind("bonus");
    const auto line = 1 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(place), '\n');
    expect_refusal([&] { parse_replay(text.replace(place, 5, "bogus"), "r"); },
                   "r:" + std::to_string(line) + ": unknown key");
}

TEST(LongReplay, WithAllItsPiecesInOnePlaceIsWatchedAFewAtATime) {
    Replay replay = recorded_run(7, 1);
    std::vector<Piece>& pieces = replay.jumping().pieces;
    pieces.resize(5000, pieces.front());
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        pieces[i] = pieces.front();
        pieces[i].stretch = static_cast<int>(i);
    }
    const Playback playback(std::make_shared<const Replay>(replay));
    EXPECT_EQ(playback.world().registry.pool<Placed>().size(), CourseStream::most_pieces);
}

} // namespace

} // namespace hopstone::testing
