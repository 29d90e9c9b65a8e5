// Full disks, kills and power cuts, which these tests can bring about only on POSIX.

#include "game/features/data/bundle.hpp"
#include "game/store/async_store.hpp"
#include "tests/support/store/kills.hpp"
#include "tests/support/store/power_cuts.hpp"
#include "tests/support/store/used_store.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace hopstone::testing {
namespace {

namespace fs = std::filesystem;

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
    Store store(folder.path(), test_clock());
    RunDraft draft{{.score = {.points = 30}, .finished = true}, "head", {"first"}};
    EXPECT_FALSE([&] {
        const FullDisk full;
        return store.save(draft);
    }());
    EXPECT_EQ(store.file().trouble(), StoreTrouble::cannot_save);
    EXPECT_EQ(points_of(store.top({tables::endless}, -1)), (std::vector{20, 10}));

    draft.replay_parts.emplace_back("second");
    EXPECT_TRUE(store.save(draft));
    EXPECT_EQ(Store(folder.path(), test_clock()).load(draft.entry.id).value().replay_parts.size(), 2);
}

TEST_F(UsedStore, TellsOfAFullDiskOnce) {
    engine::Executor executor(engine::Executor::Threading::slices);
    AsyncStore store(executor, folder.path(), test_clock());
    executor.finish_all();
    {
        const FullDisk full;
        for (int run = 0; run < 3; ++run) {
            store.post([](Store& opened) { store_score(opened, 1); });
        }
        executor.finish_all();
    }
    EXPECT_EQ(store.take_notice().value().trouble, StoreTrouble::cannot_save);
    EXPECT_FALSE(store.take_notice());
}

TEST_F(UsedStore, IsNotBlamedForAnExportThatFindsNoRoom) {
    Store store(folder.path(), test_clock());
    std::string message;
    try {
        const FullDisk full;
        export_bundle(store, {"", folder.path()}, folder / "all.hopdata");
    } catch (const std::runtime_error& error) {
        message = error.what();
    }
    EXPECT_THAT(message, ::testing::HasSubstr("all.hopdata: cannot write it"));
    EXPECT_EQ(store.file().trouble(), StoreTrouble::none);
    EXPECT_FALSE(fs::exists(folder / "all.hopdata.part"));
}

TEST_F(UsedStore, InAReadOnlyFolderStillShowsOldScores) {
    fs::permissions(folder / "scores.db", static_cast<fs::perms>(0444));
    fs::permissions(folder.path(), static_cast<fs::perms>(0555));
    // Permissions don't bind root.
    const uid_t self = geteuid();
    ASSERT_EQ(seteuid(self == 0 ? 65534 : self), 0);
    {
        Store store(folder.path(), test_clock());
        EXPECT_EQ(store_score(store, 30), 0);
        EXPECT_EQ(store.file().trouble(), StoreTrouble::cannot_save);
        EXPECT_EQ(points_of(store.top({tables::endless}, -1)), (std::vector{20, 10}));
    }
    ASSERT_EQ(seteuid(self), 0);
    fs::permissions(folder.path(), fs::perms::owner_all);
}

TEST(Store, LosesNothingThatItReportedStoredWhenItIsKilled) {
    const Scratch folder;
    const KillReport report = kill_while_storing(folder.path(), 30);
    EXPECT_GE(report.stored, 15);
    EXPECT_EQ(report.lost, 0);
    EXPECT_EQ(report.troubles, 0);
}

TEST(PowerCuts, LoseNothingAtASampleOfWritesAndSyncs) {
    for (const PowerCutReport& report : survey_power_cuts(7, 5)) {
        EXPECT_THAT(report.faults, ::testing::IsEmpty());
        EXPECT_GT(report.operations, 7) << report.job;
    }
}

} // namespace
} // namespace hopstone::testing
