#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

class PackedStore : public ::testing::Test {
protected:
    RunDraft after_upkeep(RunDraft run) {
        store.save(run);
        run_maintenance(store);
        return store.load(run.entry.id).value();
    }

    static RunDraft draft_with(const Replay& replay) {
        ReplayCursor nothing;
        return {{.table = replay.table,
                 .rules = replay.rules,
                 .seed = replay.seed,
                 .score = {.points = replay.score},
                 .finished = true},
                replay_head(replay),
                {replay_part(replay, nothing)}};
    }

    Scratch folder;
    Store store{folder.path(), test_clock()};
};

TEST_F(PackedStore, KeepsFiftyJumpsInUnderFifteenHundredBytesWithTheIndexes) {
    constexpr int runs = 500;
    const auto empty = std::filesystem::file_size(folder / "scores.db");
    store_many_runs(store, runs, first_daily);
    ASSERT_GE(store.load(1).value().unpacked().notes.size(), 50);
    EXPECT_LT((std::filesystem::file_size(folder / "scores.db") - empty) / runs, 1500);
}

TEST_F(PackedStore, GivesBackTheSameReplayOfEveryKind) {
    for (const Replay& replay :
         {recorded_run(7, 5), recorded_run(journey_seed(3), 12), recorded_run(9, 3, true), recorded_dodge(4)}) {
        const RunDraft packed = after_upkeep(draft_with(replay));
        EXPECT_THAT(packed.replay_parts, ::testing::IsEmpty());
        EXPECT_EQ(replay_text(packed.replay()), replay_text(replay));
    }
}

TEST_F(PackedStore, ChangesNoGoal) {
    const RunDraft whole = draft_with(recorded_run(journey_seed(3), 30));
    ASSERT_GT(deeds_of(whole).amounts().size(), 3);
    EXPECT_EQ(deeds_of(after_upkeep(whole)).amounts(), deeds_of(whole).amounts());
}

TEST_F(PackedStore, LeavesWholeARunThatItsInputsDoNotMake) {
    Replay forged = recorded_run(7, 5);
    forged.jumping().pieces.at(2).size.x += 1;
    Replay of_unknown_rules = recorded_run(7, 2);
    of_unknown_rules.rules = 99;
    for (const Replay& replay : {forged, of_unknown_rules}) {
        const RunDraft whole = draft_with(replay);
        const RunDraft kept = after_upkeep(whole);
        EXPECT_EQ(kept.replay_head, whole.replay_head);
        EXPECT_EQ(kept.replay_parts, whole.replay_parts);
    }
}

TEST_F(PackedStore, LeavesAnUnfinishedRunToBeContinued) {
    const RunDraft open = store_played_run(store, 7, 3, true);
    run_maintenance(store);
    EXPECT_TRUE(same_run(store.load(open.entry.id).value(), open));
}

/// By playing the whole run again up to that jump, with no solver.
bool lands_with(const std::vector<Jump>& jumps, std::size_t number, Millis hold, std::uint64_t seed) {
    EndlessRun run = run_on(seed);
    for (std::size_t earlier = 0; earlier < number; ++earlier) {
        run.play(jumps[earlier]);
    }
    run.play({jumps[number].wait, hold});
    return advances(run.last_jump().outcome.result);
}

TEST_F(PackedStore, NotesEachJumpsWindowToTheMillisecond) {
    const PackedRun run = after_upkeep(draft_with(recorded_run(7, 3))).unpacked();
    for (std::size_t number = 0; number < 4; ++number) {
        const Window window = run.notes.at(number).window.value();
        EXPECT_FALSE(lands_with(run.inputs.jumps, number, window.first - 1, 7));
        EXPECT_TRUE(lands_with(run.inputs.jumps, number, window.first, 7));
        EXPECT_TRUE(lands_with(run.inputs.jumps, number, window.last, 7));
        EXPECT_FALSE(lands_with(run.inputs.jumps, number, window.last + 1, 7));
    }
}

TEST_F(PackedStore, NotesEachJumpsGapPieceAndEnding) {
    const Replay replay = recorded_run(journey_seed(3), 30);
    const JumpLog& log = replay.jumping();
    const std::vector<JumpNote> notes = after_upkeep(draft_with(replay)).unpacked().notes;
    ASSERT_EQ(notes.size(), log.jumps.size());
    for (std::size_t number = 0; number < 30; ++number) {
        const JumpRecord& jump = log.jumps[number];
        const Piece& reached = *std::ranges::find(log.pieces, jump.outcome.platform, &Piece::stretch);
        EXPECT_EQ(notes[number].platform, reached.kind);
        EXPECT_EQ(notes[number].motion != 0, static_cast<bool>(reached.motion));
        EXPECT_NEAR(notes[number].distance / 10.0, reached.at.x - jump.position.x, 0.051);
        EXPECT_EQ(notes[number].ending,
                  jump.outcome.result == Result::perfect ? JumpEnding::perfect : JumpEnding::landed);
    }
    EXPECT_EQ(notes.back().ending, JumpEnding::fell);
}

TEST_F(PackedStore, RefusesBytesThatAreCutShortOrRunOn) {
    const std::string bytes = after_upkeep(draft_with(recorded_run(7, 3))).packed;
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_THROW(packed_run_from(bytes.substr(0, size)), engine::BadInput);
    }
    EXPECT_THROW(packed_run_from(bytes + '\0'), engine::BadInput);
}

class ReleasedStore : public ::testing::TestWithParam<const char*> {
protected:
    ReleasedStore() {
        folder.write("scores.db",
                     contents_of(std::string(SOURCE_DIR "/tests/fixtures/") + GetParam() + "/data/scores.db"));
    }

    Scratch folder;
};

TEST_P(ReleasedStore, HasEveryFinishedRunPackedAndLosesNothingOfAny) {
    const int rows = SQLite::Database(folder / "scores.db").execAndGet("SELECT count(*) FROM runs").getInt();
    Store store(folder.path(), test_clock());
    const StoredRuns before = runs_in(store);
    ASSERT_EQ(before.size(), rows);
    run_maintenance(store);
    for (const auto& [id, run] : runs_in(store)) {
        const RunDraft& whole = before.at(id);
        EXPECT_EQ(run.entry, whole.entry);
        if (run.entry.finished && !whole.replay_parts.empty()) {
            EXPECT_NE(run.packed, "") << id;
            EXPECT_EQ(replay_text(run.replay()), replay_text(whole.replay()));
        } else {
            EXPECT_TRUE(same_run(run, whole));
        }
    }
    EXPECT_EQ(store.file().trouble(), StoreTrouble::none);
}

INSTANTIATE_TEST_SUITE_P(Of, ReleasedStore, ::testing::Values("a8abc13", "2b419fe"));

TEST(LargeReleasedStore, OpensWithNoCopyAndGetsOneForThatReleaseBeforeAnyRunIsPacked) {
    const Scratch folder;
    folder.write("scores.db", contents_of(SOURCE_DIR "/tests/fixtures/2b419fe/data/scores.db"));
    const auto all_rows = [&](const char* name) {
        return connect(folder / name)
            ->execAndGet("SELECT (SELECT group_concat(checksum) FROM runs) || (SELECT count(*) FROM races) || "
                         "(SELECT group_concat(checksum) FROM (SELECT * FROM replay_parts ORDER BY run, number))")
            .getString();
    };
    const std::string released = all_rows("scores.db");
    connect(folder / "scores.db")->exec("CREATE TABLE padding AS SELECT zeroblob(2000000); DROP TABLE padding");

    Store store(folder.path(), test_clock());
    EXPECT_FALSE(std::filesystem::exists(folder / "scores.v5.db"));
    run_maintenance(store);
    EXPECT_EQ(version_of(*connect(folder / "scores.v5.db")), 5);
    EXPECT_NO_THROW(audit_whole(*connect(folder / "scores.v5.db")));
    EXPECT_EQ(all_rows("scores.v5.db"), released);
    EXPECT_LT(std::filesystem::file_size(folder / "scores.db"), 300000);
}

} // namespace
} // namespace hopstone::testing
