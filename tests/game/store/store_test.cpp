#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>
#include <sqlite3.h>

namespace hopstone::testing {
namespace {

/// Monday 9 March 2026.
constexpr Day monday = 20521;

TEST(Store, KeepsATableForEachModeBestFirst) {
    const Scratch folder;
    {
        Store store(folder.path(), test_clock());
        for (const int points : {5, 30, 12}) {
            store_score(store, points);
        }
        store_score(store, 99, {.table = tables::dodge});
    }
    Store store(folder.path(), test_clock());
    EXPECT_EQ(points_of(store.top({tables::endless}, 2)), (std::vector{30, 12}));
    EXPECT_EQ(points_of(store.top({tables::dodge}, -1)), std::vector{99});
    EXPECT_TRUE(store.top({tables::daily}, -1).empty());
}

TEST(StoreFile, KeepsNoLockAfterAWriteThatLeftRowsUnread) {
    const Scratch folder;
    StoreFile file(folder.path(), test_clock());
    for (const bool fails : {false, true}) {
        const bool is_written = file.write([fails](Statements& sql) {
            sql("SELECT name FROM sqlite_master").executeStep();
            if (fails) {
                throw SQLite::Exception("the disk is full", SQLITE_FULL);
            }
        });
        EXPECT_EQ(is_written, !fails);
        SQLite::Database other(folder.path() + "/scores.db", SQLite::OPEN_READWRITE);
        EXPECT_EQ(other.tryExec("BEGIN EXCLUSIVE"), SQLITE_OK) << fails;
    }
}

TEST(Store, NeverRanksScoresUnderDifferentRulesTogether) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_score(store, 5, {.rules = 1});
    store_score(store, 50, {.rules = 2});
    EXPECT_EQ(points_of(store.top({tables::endless, 1}, -1)), std::vector{5});
    EXPECT_EQ(store.statistics({tables::endless, 2}).points, 50);
}

TEST(Store, GivesTodayAndThisWeek) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    for (const auto& [day, points] : {std::pair{-1, 50}, {0, 7}, {2, 3}, {2, 9}}) {
        store_score(store, points, {.day = monday + day});
    }
    EXPECT_EQ(start_of_week(monday + 6), monday);
    EXPECT_EQ(points_of(store.top_between({tables::endless}, monday + 2, monday + 2, 10)), (std::vector{9, 3}));
    EXPECT_EQ(points_of(store.top_between({tables::endless}, monday, monday + 2, 2)), (std::vector{9, 7}));
}

TEST(Store, CountsARunOnceHoweverOftenItIsSaved) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    RunDraft draft{};
    for (const Millis error : {-38, -42, 4}) {
        draft.entry.score.points += 2;
        draft.entry.finished = error == 4;
        ASSERT_TRUE(store.save(draft, error));
    }
    store_score(store, 10);
    const Statistics totals = store.statistics({tables::endless});
    EXPECT_EQ(totals.runs, 2);
    EXPECT_EQ(totals.points, 16);
    EXPECT_EQ(totals.recent_scores, (std::vector{6, 10}));
    EXPECT_EQ(totals.timing, (std::map<int, std::int64_t>{{-40, 2}, {0, 1}}));
}

TEST(Store, ARunThatIsEndedStandsWithTheScoreThatItHad) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    RunDraft abandoned{{.score = {.points = 40}}};
    store.save(abandoned);
    EXPECT_EQ(store.unfinished().value().id, abandoned.entry.id);
    store_score(store, 3);
    EXPECT_TRUE(store.unfinished()) << "another run does not end it";

    store.end_run(abandoned.entry.id);
    EXPECT_FALSE(store.unfinished());
    EXPECT_EQ(points_of(store.top({tables::endless}, -1)), (std::vector{40, 3}));
}

TEST(Store, CountsAnAbandonedRunAsTheScoreToBeatBeforeItIsEnded) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_score(store, 10);
    RunDraft abandoned{{.score = {.points = 40}}};
    store.save(abandoned);
    EXPECT_EQ(store.best_besides({}, 0), 40);
    EXPECT_EQ(store.best_besides({}, abandoned.entry.id), 10);
}

TEST(Store, GivesAnUnfinishedRunOneOwnerAtATime) {
    const Scratch folder;
    RunDraft run{{.score = {.points = 40}}};
    Store second(folder.path(), test_clock());
    {
        Store first(folder.path(), test_clock());
        first.save(run);
        EXPECT_FALSE(second.unfinished());
        EXPECT_FALSE(second.claim(run.entry.id));
        second.end_run(run.entry.id);
        EXPECT_TRUE(second.top({}, -1).empty()) << "a run that is being played is not ended";
    }
    RunDraft claimed = second.claim(run.entry.id).value();
    claimed.entry.finished = true;
    second.save(claimed);
    EXPECT_FALSE(Store(folder.path(), test_clock()).claim(run.entry.id));
}

TEST(Store, OffersNoHopOnTheFirstPlatformToContinue) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    RunDraft hop{{.score = {.jumps = 1}}};
    store.save(hop);
    EXPECT_FALSE(store.unfinished());
}

TEST(Store, GivesTheBestsOfOneCourse) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_score(store, 34, {.table = tables::daily, .seed = 1, .platform = 9});
    store_score(store, 14, {.table = tables::daily, .seed = 2, .platform = 4});
    const std::int64_t current = store_score(store, 20, {.table = tables::daily, .seed = 2, .platform = 5});
    const Store::Bests bests = store.bests_on_seed_besides({tables::daily}, 2, current);
    EXPECT_EQ(bests.points, 14);
    EXPECT_EQ(bests.platform, 4);
}

TEST(Store, KeepsANameAsText) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_score(store, 1);
    store.name_unnamed_runs("'; DROP TABLE runs;--");
    EXPECT_EQ(store.top({tables::endless}, 1).at(0).name, "'; DROP TABLE runs;--");
}

TEST(Store, OfTheFirstVersionOpensWhole) {
    const Scratch folder;
    folder.write("scores.db", contents_of(SOURCE_DIR "/tests/fixtures/scores-1.db"));
    Store store(folder.path(), test_clock());
    EXPECT_EQ(store.file().trouble(), StoreTrouble::none);
    for (const Table& table : {tables::endless, tables::daily, tables::dodge}) {
        const RunEntry best = store.top({table}, 1).at(0);
        EXPECT_EQ(best.name, "小石头");
        EXPECT_EQ(store.load(best.id).value().replay().score, best.score.points);
        EXPECT_EQ(store.statistics({table}).runs, 1);
    }
    EXPECT_EQ(store.top({tables::courses}, 1).at(0).score.jumps, 1);
    EXPECT_EQ(store.load(store.unfinished().value().id).value().replay().jumping().jumps.size(), 2);
    EXPECT_TRUE(query(*connect(store.file().folder() + "/scores.db"), "SELECT 1 FROM hints_seen WHERE name = 'stone'")
                    .executeStep());
    EXPECT_EQ(SQLite::Database(folder / "scores.v1.db").execAndGet("SELECT count(*) FROM runs").getInt(), 5);
}

} // namespace
} // namespace hopstone::testing
