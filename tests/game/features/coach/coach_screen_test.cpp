#include "game/features/coach/jump_history.hpp"
#include "tests/support/game/habit_player.hpp"
#include "tests/support/game/in_game.hpp"
#include "tests/support/played_runs.hpp"
#include "tests/support/store/stored_runs.hpp"

namespace hopstone::testing {
namespace {

constexpr Timestamp one_week = Timestamp{7} * 24 * hour;

class YourJumps : public InGame {
protected:
    /// The runs are stored whole, as a release before notes left them.
    void store_runs(const KnownFaults& faults, std::size_t jumps, Timestamp when,
                    const Table& table = tables::endless) {
        std::vector<Replay> replays;
        HabitPlayers().play(faults, 1, jumps, &replays);
        for (Replay& replay : replays) {
            replay.table = table;
            RunDraft draft = draft_of(replay);
            draft.entry.finished = true;
            draft.entry.played_at = when;
            session.ask([draft](Store& store) {
                RunDraft saved = draft;
                return store.save(saved);
            });
        }
    }

    void open_and_wait() {
        open_title();
        open(route::Coach{});
        session.run_for(1500);
    }
};

TEST_F(YourJumps, TellsANewcomerWhatWillBeThere) {
    open_and_wait();
    EXPECT_TRUE(session.shows("After 60 jumps"));
}

TEST_F(YourJumps, NamesAHabitAndOffersItsDrill) {
    store_runs({.error_percent = 2, .on_long_gaps = -50}, 70, test_time);
    open_and_wait();
    EXPECT_TRUE(session.shows("ms too little on long gaps."));
    session.use("practise");
    EXPECT_EQ(session.host.last("start", "drill"), "long_gaps");
}

TEST_F(YourJumps, LeavesAssistedRunsOut) {
    store_runs({.error_percent = 2}, 10, test_time, tables::assisted);
    store_runs({.error_percent = 2}, 4, test_time);
    open_and_wait();
    EXPECT_TRUE(session.shows("4 so far"));
}

TEST_F(YourJumps, ComparesThisWeekWithAnEarlierOne) {
    store_runs({.error_percent = 8}, 30, test_time - 3 * one_week - hour);
    store_runs({.error_percent = 2}, 30, test_time);
    open_and_wait();
    EXPECT_TRUE(session.shows("3 weeks ago"));
    const JumpHistory history = session.ask([](Store& store) { return read_jump_history(store, test_time); });
    EXPECT_NEAR(history.weeks.at(4).value(), 8, 3);
    EXPECT_NEAR(history.weeks.back().value(), 2, 0.8);
    EXPECT_FALSE(history.weeks.at(5));
}

TEST(JumpHistory, CountsAReleasesRunsOnceMaintenanceHasReachedThem) {
    const Scratch folder;
    folder.write("scores.db", contents_of(SOURCE_DIR "/tests/fixtures/a8abc13/data/scores.db"));
    Store store(folder.path(), test_clock());
    EXPECT_TRUE(read_jump_history(store, test_time).is_incomplete);
    const int worked_out = work_out_latest_jumps(store).jumps;
    run_maintenance(store);
    const JumpHistory history = read_jump_history(store, test_time);
    EXPECT_FALSE(history.is_incomplete);
    EXPECT_GT(history.latest.jumps, 20);
    EXPECT_EQ(history.latest.jumps, worked_out);
}

TEST(JumpHistory, ReadsOnlyTheLatestJumpsOfALargeStore) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_many_runs(store, 200, test_day);
    EXPECT_LE(read_jump_history(store, test_time).latest.jumps, 1500);
    EXPECT_GE(read_jump_history(store, test_time).latest.jumps, 1400);
}

} // namespace
} // namespace hopstone::testing
