#include "game/records/archive.hpp"
#include "tests/support/kills.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <SQLiteCpp/Database.h>
#include <csignal>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace hopstone::testing {
namespace {

namespace fs = std::filesystem;

/// It holds a score of 10, which is in its backup, and a later one of 20, which is not.
class UsedStore : public ::testing::Test {
protected:
    UsedStore() {
        Store store(folder.path());
        store_score(store, 10);
        store.file().back_up();
        store_score(store, 20);
    }

    [[nodiscard]] std::vector<std::string> set_aside() const {
        std::vector<std::string> contents;
        for (const auto& file : fs::directory_iterator(folder.path())) {
            if (file.path().filename().string().starts_with("scores.db.damaged")) {
                contents.push_back(contents_of(file.path()));
            }
        }
        return contents;
    }

    Scratch folder;
};

/// While it lives, no file can be written past its first few bytes.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tiny{100, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

TEST_F(UsedStore, OnAFullDiskKeepsOldScoresAndCatchesUpLater) {
    Store store(folder.path());
    RunDraft draft{{.score = {.points = 30}, .finished = true}, "head", {"first"}};
    EXPECT_FALSE([&] {
        const FullDisk full;
        return store.save(draft);
    }());
    EXPECT_EQ(store.file().trouble(), StoreTrouble::cannot_save);
    EXPECT_EQ(points_of(store.top({tables::endless}, -1)), (std::vector{20, 10}));

    draft.replay_parts.emplace_back("second");
    EXPECT_TRUE(store.save(draft));
    EXPECT_EQ(Store(folder.path()).load(draft.entry.id).value().replay_parts.size(), 2);
}

TEST_F(UsedStore, TellsOfAFullDiskOnce) {
    engine::Executor executor(engine::Executor::Manner::slices);
    Archive archive(executor, folder.path());
    executor.finish_all();
    {
        const FullDisk full;
        for (int run = 0; run < 3; ++run) {
            archive.post([](Store& store) { store_score(store, 1); });
        }
        executor.finish_all();
    }
    EXPECT_EQ(archive.take_notice().value().trouble, StoreTrouble::cannot_save);
    EXPECT_FALSE(archive.take_notice());
}

TEST_F(UsedStore, InAReadOnlyFolderStillShowsOldScores) {
    fs::permissions(folder / "scores.db", static_cast<fs::perms>(0444));
    fs::permissions(folder.path(), static_cast<fs::perms>(0555));
    // Permissions don't bind root.
    const uid_t self = geteuid();
    ASSERT_EQ(seteuid(self == 0 ? 65534 : self), 0);
    {
        Store store(folder.path());
        EXPECT_EQ(store_score(store, 30), 0);
        EXPECT_EQ(store.file().trouble(), StoreTrouble::cannot_save);
        EXPECT_EQ(points_of(store.top({tables::endless}, -1)), (std::vector{20, 10}));
    }
    ASSERT_EQ(seteuid(self), 0);
    fs::permissions(folder.path(), fs::perms::owner_all);
}

TEST_F(UsedStore, DamagedIsSetAsideWholeAndItsBackupTakesOver) {
    const std::string sound = contents_of(folder / "scores.db");
    const std::vector<std::string> damaged{"not a database, but long enough to be looked at", sound.substr(0, 5000),
                                           sound.substr(0, 4096) + std::string(sound.size() - 4096, '\x7f')};
    for (const std::string& content : damaged) {
        folder.write("scores.db", content);
        Store store(folder.path());
        EXPECT_EQ(points_of(store.top({tables::endless}, -1)), std::vector{10});
        EXPECT_EQ(store.file().trouble(), StoreTrouble::restored);
        EXPECT_NE(store_score(store, 5), 0);
        const auto kept = set_aside();
        EXPECT_EQ(std::count(kept.begin(), kept.end(), content), 1);
    }
}

TEST_F(UsedStore, CutToNothingComesBackFromItsBackup) {
    folder.write("scores.db", "");
    EXPECT_EQ(points_of(Store(folder.path()).top({tables::endless}, -1)), std::vector{10});
}

TEST_F(UsedStore, DamagedWithItsBackupStartsAfresh) {
    folder.write("scores.db", std::string(9000, 'x'));
    folder.write("scores.backup.db", std::string(9000, 'y'));
    Store store(folder.path());
    EXPECT_EQ(store.file().trouble(), StoreTrouble::started_afresh);
    EXPECT_NE(store_score(store, 5), 0);
    EXPECT_EQ(set_aside().size(), 1);
}

TEST_F(UsedStore, FromANewerVersionIsLeftUntouched) {
    SQLite::Database(folder / "scores.db", SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
    const std::string before = contents_of(folder / "scores.db") + contents_of(folder / "scores.backup.db");
    Store store(folder.path());
    EXPECT_EQ(store_score(store, 5), 0);
    store.file().back_up();
    EXPECT_EQ(store.file().trouble(), StoreTrouble::newer);
    EXPECT_EQ(contents_of(folder / "scores.db") + contents_of(folder / "scores.backup.db"), before);
}

TEST(Archive, TellsOfAJobThatThrowsAnythingAndGoesOn) {
    const Scratch folder;
    engine::Executor executor(engine::Executor::Manner::slices);
    Archive archive(executor, folder.path());
    archive.post([](Store&) { throw 42; });
    const auto id = archive.ask([](Store& store) { return store_score(store, 1); });
    executor.finish_all();
    EXPECT_EQ(archive.take_notice().value().trouble, StoreTrouble::cannot_save);
    EXPECT_EQ(id.get(), 1);
}

TEST(Store, OpenedByTwoCopiesAtOnceKeepsEveryRunOfBoth) {
    const Scratch folder;
    const auto play = [&](std::uint64_t seed) {
        Store store(folder.path());
        for (int run = 0; run < 15; ++run) {
            RunDraft draft{{.seed = seed}};
            for (int jump = 1; jump <= 3; ++jump) {
                draft.replay_parts.emplace_back("part");
                draft.entry.score.points = jump;
                draft.entry.finished = jump == 3;
                EXPECT_TRUE(store.save(draft));
            }
            store.file().back_up();
        }
    };
    std::thread other(play, 1);
    play(2);
    other.join();
    Store store(folder.path());
    EXPECT_EQ(points_of(store.top({tables::endless}, -1)), std::vector(30, 3));
    EXPECT_EQ(store.statistics({tables::endless}).points, 90);
}

TEST(Store, LosesNothingThatItReportedStoredWhenItIsKilled) {
    const Scratch folder;
    const KillReport report = kill_while_storing(folder.path(), 30);
    EXPECT_GE(report.stored, 15);
    EXPECT_EQ(report.lost, 0);
    EXPECT_EQ(report.troubles, 0);
}

} // namespace
} // namespace hopstone::testing
