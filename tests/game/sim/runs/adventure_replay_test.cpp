#include "game/sim/progress/goals.hpp"
#include "game/sim/runs/playback.hpp"
#include "game/sim/runs/recorded_jump.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/runs/verification.hpp"
#include "game/sim/sharing/rerun.hpp"
#include "tests/support/adventures.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

/// A whole road with misses in it.
std::shared_ptr<const Replay> golden_adventure() {
    return std::make_shared<const Replay>(load_replay(SOURCE_DIR "/tests/fixtures/adventure-3.hopreplay"));
}

TEST(AdventureReplay, FromACampIsTheSameAsTextAndAsAChallengeAndVerifies) {
    const Replay replay = recorded_adventure({1, 7, 5}, 25);
    EXPECT_THAT(replay_text(replay), ::testing::StartsWith("format = 3"));
    EXPECT_EQ(parse_replay(replay_text(replay), "text"), replay);
    EXPECT_EQ(replay_of(parse_challenge(challenge_text(challenge_of(replay)))), replay);
    EXPECT_EQ(verify(replay).failure_reason, "");
}

TEST(AdventureReplay, IsRefusedWithAHeartACharmOrATableChanged) {
    const Replay replay = recorded_adventure({1, 7, 5}, 0, 3);
    const std::vector<std::function<void(Replay&)>> changes{
        [](Replay& changed) { ++changed.jumping().jumps[1].outcome.hearts; },
        [](Replay& changed) { changed.jumping().jumps[0].outcome.charm.reset(); },
        [](Replay& changed) { std::ranges::reverse(*changed.jumping().pieces[1].gate); },
        [](Replay& changed) { changed.table = tables::adventure; },
        [](Replay& changed) { changed.table = tables::endless; }};
    for (const auto& change : changes) {
        Replay changed = replay;
        change(changed);
        EXPECT_NE(verify(changed).failure_reason, "");
    }
}

TEST(AdventureReplay, OfAWaitThroughAFallWithItsPlatformVerifies) {
    const Road road{1, 3, 3};
    EndlessRun run = road.run();
    Autoplayer player(road.seed());
    Replay replay{.table = tables::camps[2], .seed = road.seed()};
    record(replay, run);
    while (platform_piece(run.world(), run.world().platform())->kind != Kind::crumble) {
        run.play(player.choose(run.world()).jump);
        record(replay, run);
    }
    const int hearts = inventory_of(run.world())->hearts;
    ASSERT_TRUE(run.play({8000, 0}));
    record(replay, run);
    EXPECT_EQ(run.last_jump().outcome.hearts, hearts - 1);
    EXPECT_EQ(verify(replay).failure_reason, "");
}

TEST(AdventureReplay, WoundToAnyJumpIsAsTheRunWas) {
    const auto replay = golden_adventure();
    const std::vector<JumpRecord>& jumps = replay->jumping().jumps;
    ASSERT_GE(std::ranges::count(jumps, Result::missed, [](const auto& jump) { return jump.outcome.result; }), 3);
    EndlessRun run(rules_to_play(replay->seed), listed_course(replay->jumping().pieces), adventure_mode().goal);
    for (std::size_t number = 0; number < jumps.size(); ++number) {
        const World wound = recorded_jump(replay, number).value().at_rest;
        const World& real = run.world();
        EXPECT_EQ(wound.tick, real.tick) << number;
        EXPECT_NEAR(engine::length(wound.ball().position - real.ball().position), 0, 0.01) << number;
        EXPECT_EQ(wound.score(), real.score()) << number;
        EXPECT_EQ(inventory_of(wound)->hearts, inventory_of(real)->hearts) << number;
        EXPECT_TRUE(std::ranges::equal(inventory_of(wound)->charms.all(), inventory_of(real)->charms.all())) << number;
        run.play(jumps[number].jump);
    }
    EXPECT_TRUE(run.reached_goal());
}

TEST(AdventureDeeds, OfAWholeRoadAreItsCampsItsSummitAndEveryLand) {
    const auto replay = golden_adventure();
    const Achievements done{deeds_in(replay->jumping(), adventure_rules(3).tuning)};
    EXPECT_EQ(done.camp_at(3), 5);
    EXPECT_EQ(done.camp_at(2), 0);
    EXPECT_TRUE(done.has_summit(3));
    for (const auto& [deed, amount] : {std::pair{Deed::gates, 5},
                                       {Deed::kinds_of_charm, 5},
                                       {Deed::lands, 6},
                                       {Deed::set_pieces, 6},
                                       {Deed::whole_road_grade, 3}}) {
        EXPECT_EQ(done.amount_of(deed), amount) << name_of(deed);
    }
}

TEST(AdventureDeeds, FromACampAreASummitButNotTheWholeRoad) {
    const Road road{2, 7, 5};
    const Achievements done{deeds_in(recorded_adventure(road, 0).jumping(), road.rules().tuning)};
    EXPECT_EQ(done.amount_of(Deed::summit_grade), 2);
    EXPECT_EQ(done.amount_of(Deed::whole_road_grade), 0);
    EXPECT_EQ(done.amount_of(Deed::lands), 2);
}

} // namespace
} // namespace hopstone::testing
