#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/faulty_disk.hpp"
#include "tests/support/store/stored_runs.hpp"
#include "tests/support/store/used_store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

constexpr Timestamp seconds_in_a_day = Timestamp{24} * 3600;

std::vector<int> scores_in_backup(const Scratch& folder, const std::string& name = "scores.backup.db") {
    const auto backup = connect(folder / name);
    audit_whole(*backup);
    std::vector<int> scores;
    for (auto row = query(*backup, "SELECT score FROM runs ORDER BY id"); row.executeStep();) {
        scores.push_back(row.getColumn(0).getInt());
    }
    return scores;
}

TEST_F(UsedStore, BackupTakesEachNewRunInPlace) {
    back_up(Store(folder.path(), test_clock()));
    EXPECT_EQ(scores_in_backup(folder), (std::vector{10, 20}));
    EXPECT_FALSE(std::filesystem::exists(folder / "scores.older.db"));
}

TEST_F(UsedStore, BackupIsMadeAnewOnceItIsADayOldOrIsDatedAhead) {
    for (const Timestamp off : {-2 * seconds_in_a_day, 365 * seconds_in_a_day}) {
        std::filesystem::remove(folder / "scores.older.db");
        write_fact(*connect(folder / "scores.backup.db"), facts::made_at, test_time + off);
        back_up(Store(folder.path(), test_clock()));
        EXPECT_EQ(scores_in_backup(folder), (std::vector{10, 20}));
        EXPECT_TRUE(std::filesystem::exists(folder / "scores.older.db"));
    }
}

TEST_F(UsedStore, DamagedBackupIsMadeAnewAndNeverBecomesTheOlderOne) {
    folder.write("scores.backup.db", std::string(9000, 'x'));
    back_up(Store(folder.path(), test_clock()));
    EXPECT_EQ(scores_in_backup(folder), (std::vector{10, 20}));
    EXPECT_FALSE(std::filesystem::exists(folder / "scores.older.db"));
}

TEST_F(UsedStore, BackupOfAnotherStoreIsKeptAsTheOlderOne) {
    const Scratch other;
    {
        Store store(other.path(), test_clock());
        store_score(store, 7);
    }
    folder.write("scores.db", contents_of(other / "scores.db"));
    back_up(Store(folder.path(), test_clock()));
    EXPECT_EQ(scores_in_backup(folder), std::vector{7});
    EXPECT_EQ(scores_in_backup(folder, "scores.older.db"), std::vector{10});
}

TEST_F(UsedStore, BackupTakesANameThatIsGivenLater) {
    Store store(folder.path(), test_clock());
    store.name_unnamed_runs("Ada");
    back_up(store);
    EXPECT_EQ(connect(folder / "scores.backup.db")->execAndGet("SELECT min(name) FROM runs").getString(), "Ada");
}

/// Writes, truncations, syncs and deletions, from a run's first launch until it is packed and backed up.
int disk_operations_of_a_run(int runs_stored) {
    const Scratch folder;
    {
        Store store(folder.path(), test_clock());
        store_many_runs(store, runs_stored, first_daily);
        run_maintenance(store);
    }
    const FaultyDisk counting(FaultyDisk::Fault::hiccup, std::numeric_limits<int>::max());
    Store store(folder.path(), test_clock());
    const int points = store_played_run(store, 7, 3).entry.score.points;
    run_maintenance(store);
    EXPECT_EQ(
        connect(folder / "scores.backup.db")->execAndGet("SELECT score FROM runs WHERE form = 1 AND seed = 7").getInt(),
        points);
    return counting.operations();
}

TEST(EndOfARun, WritesAboutAsMuchWithThousandsOfRunsStoredAsWithTen) {
    EXPECT_LT(disk_operations_of_a_run(3000), disk_operations_of_a_run(10) * 3 / 2);
}

} // namespace
} // namespace hopstone::testing
