#include "game/files/catalogue.hpp"
#include "game/sim/course/route_finder.hpp"
#include "game/sim/runs/course_run.hpp"
#include "game/store/rows/progress_rows.hpp"
#include "game/store/store.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/played_runs.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/store/stored_runs.hpp"
#include "tests/support/worlds.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <filesystem>
#include <gtest/gtest.h>
#include <set>

namespace hopstone::testing {

namespace {

std::vector<Rank> shipped_ranks() {
    return load_ranks(ASSETS_DIR "/goals.toml");
}

/// Every tenth of a second it takes the steering that would keep it alive the longest.
Replay careful_dodge(std::uint64_t seed, int tenths) {
    Arena arena(seed);
    Replay replay{.table = tables::dodge, .seed = seed, .log = DodgeLog{}};
    const auto worth = [&](const Steer& steer) {
        Arena ahead = arena;
        for (int steps = 0; steps < 130 && !ahead.over(); ++steps) {
            ahead.step(steps < 70 ? steer : Steer{});
        }
        return static_cast<double>(ahead.tick()) - engine::length(ahead.plane().position);
    };
    for (Steer best; !arena.over();) {
        if (arena.tick() % 24 == 0 && arena.score() < tenths) {
            double best_worth = 0;
            for (int way = 0; way < 9; ++way) {
                const Steer steer{(way % 3 - 1) * Steer::full, (way / 3 - 1) * Steer::full};
                if (const double value = worth(steer); value > best_worth) {
                    best_worth = value;
                    best = steer;
                }
            }
        }
        step_and_record(replay, arena, best);
    }
    return replay;
}

RunDraft solved_course(const std::string& path) {
    const Course course = load_course(path);
    CourseRun run(course);
    for (Events events; run.world().phase() == Phase::flying;) {
        run.step({}, events);
    }
    for (const Jump& jump : find_route(course, [](int, std::size_t) { return true; }).jumps) {
        run.play(jump);
    }
    return {{.table = tables::courses,
             .course = course_id({ASSETS_DIR, ""}, path),
             .score = {.points = stars_for(run.strokes(), course.par)},
             .finished = run.reached_goal()}};
}

TEST(Goals, AreNinetyDifferentOnes) {
    std::set<std::string> ids;
    for (const Rank& rank : shipped_ranks()) {
        for (const Target& goal : rank.goals) {
            ids.insert(goal.id());
        }
    }
    EXPECT_EQ(ids.size(), 90U);
}

TEST(Goals, AreInThirtyRanksThatWithTheSummitsGiveEveryOutfitButTheFirst) {
    std::set<Outfit> rewards;
    for (const Rank& rank : shipped_ranks()) {
        rewards.insert(rank.reward);
    }
    EXPECT_EQ(rewards.size(), 30U);
    rewards.insert(summit_balls.begin(), summit_balls.end());
    EXPECT_EQ(rewards.size(), ball_names.size() + trail_names.size() - 2);
}

TEST(Goals, CanAllBeReachedByPlaying) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    const auto keep = [&](RunDraft draft) { ASSERT_TRUE(store.save(draft)); };
    const std::uint64_t daily = daily_seed(first_daily);
    keep(played_run(daily, {.shows_off = true, .last_platform = 150}, tables::daily));
    store.keep_medals(first_daily, medals_for(daily));
    for (const std::uint64_t number : {1U, 2U}) {
        keep(played_run(journey_seed(number), {.nerve = Autoplayer::LongShotPolicy::takes_long_shots,
                                               .waits_for_prizes = true,
                                               .shows_off = true,
                                               .last_platform = 140}));
    }
    for (std::uint64_t seed = 1; seed < 10 && count_all_runs(store).amount_of(Deed::dodge_seconds) < 20; ++seed) {
        keep(draft_of(careful_dodge(seed, 200)));
    }
    const std::vector<std::string> courses = shipped_courses({ASSETS_DIR, ""});
    for (std::size_t course = 0; course < 18; ++course) {
        keep(solved_course(courses.at(course)));
    }
    for (std::uint64_t number = 1; number <= 25; ++number) {
        store_score(store, 10, {.table = tables::drill});
        if (number <= 20) {
            keep(draft_of(recorded_adventure({5, number}, 0)));
        }
    }
    const Achievements done = count_all_runs(store);
    for (const Rank& rank : shipped_ranks()) {
        for (const Target& goal : rank.goals) {
            EXPECT_TRUE(done.meets(goal)) << goal.id() << " has " << done.amount_of(goal.deed);
        }
    }
    EXPECT_EQ(done.ranks_earned(shipped_ranks()), 30U);
}

TEST(Goals, CountWhatAJumpDid) {
    std::vector<Piece> pieces{platform(0, 0),    platform(1, 3),
                              platform(2, 6, 1), {.kind = Kind::wall, .at = {6.69, 0}, .size = {0.26, 4}, .stretch = 2},
                              platform(3, 9),    platform(4, 12, 2, Kind::crumble),
                              platform(5, 30),   platform(6, 34)};
    pieces[5].long_shot = 5;
    EndlessRun run(journey_rules, listed_course(pieces));
    Replay replay;
    for (const auto& [wait, x] : {std::pair{0, 3.0}, {100, 6.55}, {900, 12.0}}) {
        run.play({wait, hold_for(x - run.world().ball().position.x)});
        record(replay, run);
    }
    const Ledger::Amounts expected{{"banks", 1},      {"crumbles", 1},          {"lands", 1},
                                   {"long_shots", 1}, {"long_shots_in_run", 1}, {"perfect_long_shots", 1},
                                   {"quick", 1},      {"quick_chain", 1}};
    EXPECT_EQ(deeds_in(replay.jumping(), journey_rules.tuning).amounts(), expected);
}

TEST(Goals, CountAPrizeThatIsPaidAfterItsJumpWasCounted) {
    JumpLog log;
    DeedCounter counter;
    const auto prizes = [&] {
        counter.count_new_jumps(log, journey_rules.tuning);
        return counter.ledger()[name_of(Deed::prizes)];
    };
    log.jumps.emplace_back();
    EXPECT_EQ(prizes(), 0);
    log.jumps.back().bonus = 5;
    EXPECT_EQ(prizes(), 1);
    log.jumps.emplace_back();
    EXPECT_EQ(prizes(), 1);
}

TEST(Goals, TakeKnownDeedsInPlaceOfAReplayOnlyForTheSameRunAtTheSameJump) {
    const auto counts_known = [](std::int64_t other_identity, int fewer_jumps) {
        const Scratch folder;
        Store store(folder.path(), test_clock());
        const RunEntry run = store_played_run(store, journey_seed(7), 3).entry;
        Ledger known;
        known.note(Deed::springs, 50);
        store.note_deeds({run.identity ^ other_identity, run.score.jumps - fewer_jumps, known});
        store.count_runs(1);
        return store.achievements().amount_of(Deed::springs) == 50;
    };
    EXPECT_TRUE(counts_known(0, 0));
    EXPECT_FALSE(counts_known(1, 0));
    EXPECT_FALSE(counts_known(0, 1));
}

TEST(Goals, CountTheRunsOfTheFirstRelease) {
    const Scratch folder;
    std::filesystem::copy_file(SOURCE_DIR "/tests/fixtures/a8abc13/data/scores.db", folder / "scores.db");
    std::filesystem::permissions(folder / "scores.db", std::filesystem::perms::owner_write,
                                 std::filesystem::perm_options::add);
    Store store(folder.path(), test_clock());
    const Achievements done = count_all_runs(store);
    EXPECT_GE(done.amount_of(Deed::score), 90);
    EXPECT_EQ(done.amount_of(Deed::dailies), 1);
    EXPECT_GE(done.ranks_earned(shipped_ranks()), 1U);
}

TEST(Goals, AreWorkedOutAgainIfTheirCountIsDamaged) {
    const Scratch folder;
    Ledger::Amounts before;
    {
        Store store(folder.path(), test_clock());
        for (const std::uint64_t number : {1U, 2U, 3U}) {
            RunDraft run = played_run(journey_seed(number), {.last_platform = 6});
            store.save(run);
            // Saving it again must not count it again.
            count_all_runs(store);
            store.save(run);
        }
        before = count_all_runs(store).ledger.amounts();
    }
    connect(folder / "scores.db")->exec("UPDATE ledger SET amount = amount + 64 WHERE name = 'platform'");
    Store store(folder.path(), test_clock());
    EXPECT_EQ(store.file().trouble(), StoreTrouble::restored);
    EXPECT_EQ(count_all_runs(store).ledger.amounts(), before);
}

TEST(Goals, CountOnlyShippedCoursesButKeepWhatOlderReleasesCounted) {
    const auto stars = [](const std::string& course, RunOrigin origin) {
        const Ledger deeds =
            deeds_of({{.table = tables::courses, .course = course, .score = {.points = 3}, .origin = origin}});
        return deeds[std::string(course_stars_entry) + course];
    };
    EXPECT_EQ(stars("01-backboard", RunOrigin::own), 3);
    EXPECT_EQ(stars("/data/courses/easy.toml", RunOrigin::own), 0);
    EXPECT_EQ(stars("C:\\courses\\easy.toml", RunOrigin::own), 0);
    EXPECT_EQ(stars("/data/courses/easy.toml", RunOrigin::finished_in_old_store), 3);
}

} // namespace

} // namespace hopstone::testing
