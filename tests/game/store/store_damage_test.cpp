#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/damage.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

namespace hopstone::testing {

namespace {

using ::testing::IsEmpty;

std::string with_bit_flipped(std::string content, std::size_t byte, int bit) {
    content.at(byte) = static_cast<char>(content.at(byte) ^ (1 << bit));
    return content;
}

void edit_store(const Scratch& folder, const std::string& sql) {
    SQLite::Database(folder / "scores.db", SQLite::OPEN_READWRITE).exec(sql);
}

TEST(NewStore, HasTheUsualSchemaHash) {
    const auto store = connect(":memory:");
    migrate(*store);
    EXPECT_EQ(schema_hash(*store), usual_schema_hash);
}

TEST(DamagedStore, EndsWellForASampleOfFlipsAndEveryCut) {
    const DamageReport report = survey_damage(150);
    EXPECT_THAT(report.faults, IsEmpty());
    EXPECT_GT(report.told, 50);
    EXPECT_GT(report.rescued, report.at_risk / 2);
}

TEST(DamagedStore, InItsSchemaOrHeaderLosesNoRunOfAnyVersion) {
    const PlayedFolder played;
    for (const std::string& path :
         {played.folder / "scores.db", std::string(SOURCE_DIR "/tests/fixtures/scores-1.db")}) {
        const std::string sound = contents_of(path);
        const auto runs_after = [](const std::string& content, StoreTrouble expected) {
            const Scratch folder;
            folder.write("scores.db", content);
            Store store(folder.path(), test_clock());
            EXPECT_EQ(store.file().trouble(), expected);
            return runs_in(store);
        };
        const StoredRuns all = runs_after(sound, StoreTrouble::none);
        // The signature, the page size, the write version, the schema format, and our own version, down and up.
        for (const std::string& content :
             {replaced(sound, "perfects", "qerfects"), replaced(sound, "CREATE TABLE runs", "BREATE TABLE runs"),
              with_bit_flipped(sound, 0, 0), with_bit_flipped(sound, 16, 1), with_bit_flipped(sound, 18, 1),
              with_bit_flipped(sound, 47, 0), with_bit_flipped(sound, 63, 1), with_bit_flipped(sound, 63, 5)}) {

            const StoredRuns found = runs_after(content, StoreTrouble::restored);
            EXPECT_TRUE(std::ranges::equal(found, all,
                                           [](const auto& a, const auto& b) { return same_run(a.second, b.second); }));
        }
    }
}

TEST(DamagedStore, MakesARowAgainFromItsReplayInAnyVersion) {
    const Scratch current;
    {
        Store store(current.path(), test_clock());
        store_played_run(store, 7, 3);
    }
    const Scratch released;
    released.write("scores.db", contents_of(SOURCE_DIR "/tests/fixtures/scores-1.db"));
    for (const Scratch* folder : {&current, &released}) {
        const std::string best = "SELECT score FROM runs WHERE finished AND mode = 'endless'";
        const int score = SQLite::Database(*folder / "scores.db").execAndGet(best).getInt();
        edit_store(*folder, "UPDATE runs SET score = score + 64 WHERE finished AND mode = 'endless'");
        Store store(folder->path(), test_clock());
        EXPECT_EQ(points_of(store.top({}, -1)), std::vector{score});
        EXPECT_EQ(store.statistics({}).points, score);
        EXPECT_EQ(store.file().trouble(), StoreTrouble::restored);
    }
}

TEST(DamagedStore, MakesARowAgainFromItsPackedInputs) {
    const Scratch folder;
    RunDraft run;
    {
        Store store(folder.path(), test_clock());
        run = store_played_run(store, 7, 3);
        run_maintenance(store);
    }
    std::filesystem::remove(folder / "scores.backup.db");
    edit_store(folder, "UPDATE runs SET score = score + 64");
    EXPECT_EQ(Store(folder.path(), test_clock()).load(run.entry.id).value().entry, run.entry);
}

TEST(DamagedStore, KeepsAScoreWhoseReplayIsSpoilt) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    const RunDraft run = store_played_run(store, 7, 3);
    edit_store(folder, "UPDATE replay_parts SET text = text || ' ' WHERE number = 1");
    const RunDraft found = store.load(run.entry.id).value();
    EXPECT_EQ(found.entry, run.entry);
    EXPECT_THAT([&] { return found.replay(); },
                ::testing::ThrowsMessage<engine::BadInput>(::testing::HasSubstr("lost its replay")));
    EXPECT_EQ(store.file().trouble(), StoreTrouble::restored);
}

TEST(DamagedStore, WhileOpenIsNeverCopiedOverTheBackup) {
    const PlayedFolder played;
    Store store(played.folder.path(), test_clock());
    edit_store(played.folder, "UPDATE runs SET score = 999 WHERE id = 1");
    store.backups().ask_for_renewal();
    back_up(store);
    EXPECT_EQ(store.file().trouble(), StoreTrouble::restored);
    for (const char* name : {"scores.backup.db", "scores.older.db"}) {
        EXPECT_EQ(SQLite::Database(played.folder / name).execAndGet("SELECT score FROM runs WHERE id = 1").getInt(),
                  played.all.at(1).entry.score.points);
    }
}

TEST(DamagedStore, AndItsBackupFallBackOnTheOlderOne) {
    const PlayedFolder played;
    {
        Store store(played.folder.path(), test_clock());
        store.backups().ask_for_renewal();
        while (store.backups().renew()) {
        }
    }
    played.folder.write("scores.db", "");
    played.folder.write("scores.backup.db", "spoilt");
    Store store(played.folder.path(), test_clock());
    EXPECT_EQ(runs_in(store).size(), played.backed_up.size());
}

TEST(DamagedStore, EmptiedWithNoBackupIsTold) {
    const Scratch folder;
    folder.write("scores.db", "");
    EXPECT_EQ(Store(folder.path(), test_clock()).file().trouble(), StoreTrouble::started_afresh);
}

TEST(DamagedStore, MendedByOneCopyOfTheGameIsSavedToByTheOther) {
    const PlayedFolder played;
    Store first(played.folder.path(), test_clock());
    edit_store(played.folder, "UPDATE runs SET score = 999 WHERE id = 1");
    Store second(played.folder.path(), test_clock());
    ASSERT_EQ(second.file().trouble(), StoreTrouble::restored);
    store_score(first, 500);
    EXPECT_EQ(points_of(second.top({}, 1)), std::vector{500});
}

} // namespace

} // namespace hopstone::testing
