#include "engine/core/error.hpp"
#include "game/features/data/bundle.hpp"
#include "game/files/catalogue.hpp"
#include "game/store/sql/sql.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <sqlite3.h>

#include <fstream>

namespace hopstone::testing {
namespace {

class Bundles : public ::testing::Test {
protected:
    std::string exported() {
        export_bundle(mine, {"", home.path()}, exports / "mine.hopdata");
        return exports / "mine.hopdata";
    }

    Imported import_file(const std::string& path) { return import_bundle(theirs, {"", away.path()}, path); }

    Scratch home;
    Scratch away;
    Scratch exports;
    Store mine{home.path(), test_clock()};
    Store theirs{away.path(), test_clock()};
};

TEST_F(Bundles, AddRunsWithTheirReplaysOnceHoweverOftenTheyAreImported) {
    const RunDraft run = store_played_run(mine, 7, 3);
    store_score(mine, 900);
    store_score(mine, 900);
    store_score(theirs, 500);
    EXPECT_EQ(import_file(exported()).runs, 3);
    EXPECT_EQ(import_file(exported()).runs, 0);
    EXPECT_THAT(points_of(theirs.top({}, -1)), ::testing::ElementsAre(900, 900, 500, run.entry.score.points));
    EXPECT_EQ(theirs.load(2).value().replay_parts, run.replay_parts);
    EXPECT_EQ(theirs.statistics({}).runs, 4);
}

TEST_F(Bundles, GiveNoSecondLife) {
    store_played_run(mine, 7, 3, true);
    EXPECT_EQ(import_file(exported()).runs, 1);
    EXPECT_FALSE(theirs.unfinished());
    EXPECT_EQ(import_bundle(mine, {"", home.path()}, exported()).runs, 0);
}

TEST_F(Bundles, CarryCoursesOnceAndOverwriteNone) {
    home.write("courses/hill.toml", "# mine");
    away.write("courses/hill.toml", "# theirs");
    import_file(exported());
    EXPECT_EQ(contents_of(away / "courses/hill.toml"), "# theirs");
    EXPECT_EQ(contents_of(away / "courses/hill-2.toml"), "# mine");
    EXPECT_EQ(import_file(exported()).courses, 0);
}

TEST_F(Bundles, CarrySettingsButNotTheWindowsSize) {
    home.write("settings.toml", "name = \"Ada\"\nwindow_width = 400\n");
    Settings own{.window_width = 900};
    take_carried_settings(own, import_file(exported()).settings.value());
    EXPECT_EQ(own, (Settings{.name = "Ada", .window_width = 900}));
}

TEST_F(Bundles, OfferNoSettingsThatCannotBeRead) {
    home.write("settings.toml", "\x01\x02 not settings");
    EXPECT_FALSE(import_file(exported()).settings);
}

TEST_F(Bundles, CarryMoreThanTwoThousandCourses) {
    std::filesystem::create_directories(home / "courses");
    for (int number = 0; number < 2001; ++number) {
        std::ofstream(home / ("courses/" + std::to_string(number) + ".toml")) << "# " << number;
    }
    EXPECT_EQ(import_file(exported()).courses, 2001);
}

TEST_F(Bundles, WorkAsAStoreThatCanBeExportedAgain) {
    store_score(mine, 900);
    const Scratch third;
    third.write("scores.db", contents_of(exported()));
    Store store(third.path(), test_clock());
    export_bundle(store, {"", third.path()}, exports / "again.hopdata");
    EXPECT_EQ(import_file(exports / "again.hopdata").runs, 1);
}

TEST_F(Bundles, LetAnotherCopyOfTheGameSaveBetweenAnyTwoSlices) {
    store_many_runs(mine, 1000, first_daily);
    Store playing(away.path(), test_clock());
    int saved = 0;
    for (BundleImport job({"", away.path()}, exported()); !job.work(theirs); ++saved) {
        ASSERT_NE(store_score(playing, 1), 0);
    }
    EXPECT_GT(saved, 5);
    EXPECT_EQ(theirs.statistics({}).runs, saved);
    EXPECT_EQ(theirs.statistics({.rules = 2}).runs, 1000);
}

TEST_F(Bundles, HoldARunThatEndsWhileTheyAreWritten) {
    store_many_runs(mine, 600, first_daily);
    RunDraft run{{.score = {.points = 1}}};
    mine.save(run);
    BundleExport job({"", home.path()}, exports / "mine.hopdata");
    job.work(mine);
    job.work(mine);
    run.entry.score.points = 2;
    run.entry.finished = true;
    mine.save(run);
    while (!job.work(mine)) {
    }
    EXPECT_EQ(import_file(exports / "mine.hopdata").runs, 601);
    EXPECT_EQ(points_of(theirs.top({}, -1)), std::vector{2});
}

TEST_F(Bundles, ThatAreCalledOffLeaveNoFile) {
    {
        BundleExport job({"", home.path()}, exports / "mine.hopdata");
        job.work(mine);
    }
    EXPECT_TRUE(std::filesystem::is_empty(exports.path()));
}

TEST_F(Bundles, ThatMemoryCannotHoldAreNotCalledDamaged) {
    store_many_runs(mine, 600, first_daily);
    const std::string path = exported();
    sqlite3_hard_heap_limit64(sqlite3_memory_used() + 1000);
    EXPECT_THAT([&] { import_file(path); },
                ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr("out of memory")));
    sqlite3_hard_heap_limit64(0);
    sqlite3_soft_heap_limit64(0);
}

TEST_F(Bundles, ChooseNoPathOfTheirOwn) {
    const std::string path = exported();
    connect(path)->exec(
        "INSERT INTO files VALUES ('course', '../../out', 'x', '', checksum('course', '../../out', 'x', ''))");
    import_file(path);
    EXPECT_THAT(own_courses({"", away.path()}), ::testing::ElementsAre(::testing::EndsWith("out.toml")));
}

TEST_F(Bundles, RunNoSqlOfTheirOwn) {
    const std::string old = exports.write("old.db", contents_of(SOURCE_DIR "/tests/fixtures/scores-1.db"));
    connect(old)->exec("CREATE TRIGGER trap BEFORE UPDATE ON runs BEGIN SELECT RAISE(ABORT, 'ran'); END");
    EXPECT_GT(import_file(old).runs, 0);
}

TEST_F(Bundles, ThatAreDamagedOrForeignChangeNothing) {
    store_played_run(mine, 7, 3);
    const std::string whole = contents_of(exported());
    for (const std::string& bytes :
         {whole.substr(0, whole.size() / 2), replaced(whole, "hold", "hole"), std::string("hello"), std::string()}) {
        EXPECT_THROW(import_file(exports.write("bad.hopdata", bytes)), engine::BadInput);
    }
    EXPECT_THROW(import_file(exports / "absent.hopdata"), engine::BadInput);
    EXPECT_TRUE(runs_in(theirs).empty());
}

} // namespace

} // namespace hopstone::testing
