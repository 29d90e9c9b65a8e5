#include "game/store/async_store.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/used_store.hpp"

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include <thread>

namespace hopstone::testing {
namespace {

namespace fs = std::filesystem;

TEST_F(UsedStore, DamagedIsSetAsideWholeAndItsBackupTakesOver) {
    const std::string sound = contents_of(folder / "scores.db");
    const std::vector<std::string> damaged{"not a database, but long enough to be looked at", sound.substr(0, 5000),
                                           sound.substr(0, 4096) + std::string(sound.size() - 4096, '\x7f')};
    for (const std::string& content : damaged) {
        folder.write("scores.db", content);
        Store store(folder.path(), test_clock());
        EXPECT_EQ(points_of(store.top({tables::endless}, -1)), std::vector{10});
        EXPECT_EQ(store.file().trouble(), StoreTrouble::restored);
        EXPECT_NE(store_score(store, 5), 0);
        const auto kept = set_aside();
        EXPECT_EQ(std::count(kept.begin(), kept.end(), content), 1);
    }
}

TEST_F(UsedStore, CutToNothingComesBackFromItsBackup) {
    folder.write("scores.db", "");
    EXPECT_EQ(points_of(Store(folder.path(), test_clock()).top({tables::endless}, -1)), std::vector{10});
}

TEST_F(UsedStore, DamagedWithItsBackupStartsAfresh) {
    folder.write("scores.db", std::string(9000, 'x'));
    folder.write("scores.backup.db", std::string(9000, 'y'));
    Store store(folder.path(), test_clock());
    EXPECT_EQ(store.file().trouble(), StoreTrouble::started_afresh);
    EXPECT_NE(store_score(store, 5), 0);
    EXPECT_EQ(set_aside().size(), 1);
}

TEST_F(UsedStore, FromANewerVersionIsLeftUntouched) {
    SQLite::Database(folder / "scores.db", SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
    const std::string before = contents_of(folder / "scores.db") + contents_of(folder / "scores.backup.db");
    Store store(folder.path(), test_clock());
    EXPECT_EQ(store_score(store, 5), 0);
    back_up(store);
    EXPECT_EQ(store.file().trouble(), StoreTrouble::newer);
    EXPECT_EQ(contents_of(folder / "scores.db") + contents_of(folder / "scores.backup.db"), before);
}

TEST(AsyncStore, TellsOfAJobThatThrowsAnythingAndGoesOn) {
    const Scratch folder;
    engine::Executor executor(engine::Executor::Threading::slices);
    AsyncStore store(executor, folder.path(), test_clock());
    store.post([](Store&) { throw 42; });
    const auto id = store.ask([](Store& opened) { return store_score(opened, 1); });
    executor.finish_all();
    EXPECT_EQ(store.take_notice().value().trouble, StoreTrouble::cannot_save);
    EXPECT_EQ(id.get(), 1);
}

TEST(Store, OpenedByTwoCopiesAtOnceKeepsEveryRunOfBoth) {
    const Scratch folder;
    const auto play = [&](std::uint64_t seed) {
        Store store(folder.path(), test_clock());
        for (int run = 0; run < 15; ++run) {
            RunDraft draft{{.seed = seed}};
            for (int jump = 1; jump <= 3; ++jump) {
                draft.replay_parts.emplace_back("part");
                draft.entry.score.points = jump;
                draft.entry.finished = jump == 3;
                EXPECT_TRUE(store.save(draft));
            }
            back_up(store);
        }
    };
    std::thread other(play, 1);
    play(2);
    other.join();
    Store store(folder.path(), test_clock());
    EXPECT_EQ(points_of(store.top({tables::endless}, -1)), std::vector(30, 3));
    EXPECT_EQ(store.statistics({tables::endless}).points, 90);
}

} // namespace
} // namespace hopstone::testing
