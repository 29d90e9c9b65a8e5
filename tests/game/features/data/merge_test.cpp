#include "game/features/courses/course_queries.hpp"
#include "game/features/data/bundle.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

/// Each run has a seed of its own, by which the test knows it.
using ScoresBySeed = std::multimap<std::uint64_t, int>;

/// A machine on which a simulated player makes one jump at a time.
class Machine {
public:
    /// Begins a run on `fresh_seed` if none is open. Keeps `played` up to date.
    void jump(std::uint64_t fresh_seed, bool misses, std::map<std::uint64_t, int>& played) {
        if (!run_) {
            run_.emplace(run_on(fresh_seed));
            replay_ = {.seed = fresh_seed};
            written_ = {};
            draft_ = {{.seed = fresh_seed}};
        }
        const bool has_left_first_platform = run_->world().platform() > 0;
        run_->play(misses && has_left_first_platform ? Jump{100, 250} : any_landing(run_->world()));
        record(replay_, *run_);
        draft_.entry.score = run_->world().score();
        draft_.entry.platform = run_->world().platform();
        draft_.entry.finished = run_->over();
        ++draft_.entry.played_at;
        draft_.replay_head = replay_head(replay_);
        draft_.replay_parts.push_back(replay_part(replay_, written_));
        store.save(draft_);
        played[replay_.seed] = replay_.score;
        if (run_->over()) {
            run_.reset();
        }
    }

    void end_run() {
        store.end_run(draft_.entry.id);
        run_.reset();
    }

    std::string exported(const Scratch& exports, int number) {
        std::string path = exports / (std::to_string(number) + ".hopdata");
        export_bundle(store, {"", folder.path()}, path);
        return path;
    }

    int import_file(const std::string& path) { return import_bundle(store, {"", folder.path()}, path).runs; }

    ScoresBySeed scores() {
        ScoresBySeed found;
        for (const auto& [id, run] : runs_in(store)) {
            found.emplace(run.entry.seed, run.entry.score.points);
        }
        return found;
    }

    Ledger::Amounts goals() {
        while (store.count_runs(100)) {
        }
        return store.achievements().ledger.amounts();
    }

    Scratch folder;
    Store store{folder.path(), test_clock()};

private:
    std::optional<EndlessRun> run_;
    Replay replay_;
    ReplayCursor written_;
    RunDraft draft_;
};

class ThreeMachines : public ::testing::TestWithParam<int> {
protected:
    void do_something(Machine& machine) {
        switch (random.below(8)) {
        case 0: files.push_back(machine.exported(exports, static_cast<int>(files.size()))); break;
        case 1:
        case 2:
            if (!files.empty()) {
                machine.import_file(files[random.below(files.size())]);
            }
            break;
        case 3:
            run_maintenance(machine.store);
            machine.goals();
            break;
        case 4: machine.end_run(); break;
        default: machine.jump(played.size() + 1, random.below(3) == 0, played);
        }
    }

    void carry_everything_everywhere() {
        for (Machine& machine : machines) {
            files.push_back(machine.exported(exports, static_cast<int>(files.size())));
        }
        for (Machine& machine : machines) {
            for (std::vector<std::string> left = files; !left.empty(); left.pop_back()) {
                std::swap(left.back(), left[random.below(left.size())]);
                machine.import_file(left.back());
            }
        }
    }

    engine::Random random{static_cast<std::uint64_t>(GetParam())};
    std::array<Machine, 3> machines;
    Scratch exports;
    std::vector<std::string> files;
    std::map<std::uint64_t, int> played;
};

TEST_P(ThreeMachines, EndWithEachRunOnceAndTheSameGoals) {
    for (int turn = 0; turn < 50; ++turn) {
        do_something(machines.at(random.below(machines.size())));
    }
    carry_everything_everywhere();
    ASSERT_GE(played.size(), 3);
    for (Machine& machine : machines) {
        EXPECT_EQ(machine.scores(), ScoresBySeed(played.begin(), played.end()));
        EXPECT_EQ(machine.goals(), machines.front().goals());
        EXPECT_EQ(machine.import_file(files.at(random.below(files.size()))), 0);
        EXPECT_EQ(Store(machine.folder.path(), test_clock()).file().trouble(), StoreTrouble::none);
    }
}

INSTANTIATE_TEST_SUITE_P(Seed, ThreeMachines, ::testing::Range(1, 7));

TEST(Merge, CountsARunTowardsTheGoalsOnceItsEndArrives) {
    Machine home;
    Machine away;
    const Scratch exports;
    std::map<std::uint64_t, int> played;
    home.jump(7, false, played);
    away.import_file(home.exported(exports, 1));
    EXPECT_THAT(away.goals(), ::testing::IsEmpty());

    home.jump(7, false, played);
    home.end_run();
    EXPECT_EQ(away.import_file(home.exported(exports, 2)), 1);
    EXPECT_EQ(away.goals().at("platform"), 2);
}

TEST(Merge, MovesARunThatWentOnWithAnAssistToThatTable) {
    Machine home;
    Machine away;
    const Scratch exports;
    RunDraft run{{.score = {.points = 5, .longest_streak = 2}, .platform = 3}};
    home.store.save(run);
    away.import_file(home.exported(exports, 1));
    run.entry.table = tables::assisted;
    home.store.save(run);
    away.import_file(home.exported(exports, 2));
    EXPECT_EQ(away.store.statistics({tables::endless}).furthest, 0);
    EXPECT_EQ(away.store.statistics({tables::assisted}).runs, 1);
}

TEST(Merge, KnowsTheFirstReleasesCourseRunsAfterTheyAreTiedToTheirCourses) {
    Machine machine;
    const std::string released = SOURCE_DIR "/tests/fixtures/a8abc13/data/scores.db";
    EXPECT_EQ(machine.import_file(released), 9);
    tie_runs_to_courses(machine.store, [](const std::string&) { return 12345; });
    EXPECT_EQ(machine.import_file(released), 0);
}

TEST(Merge, KnowsARunThatTheLastReleaseExportedBeforeAndAfterItsEnd) {
    const std::string early = SOURCE_DIR "/tests/fixtures/2b419fe/files/mid-run.hopdata";
    const std::string late = SOURCE_DIR "/tests/fixtures/2b419fe/files/all.hopdata";
    Machine only_late;
    only_late.import_file(late);
    for (const auto& [first, second] : {std::pair{early, late}, {late, early}}) {
        Machine machine;
        machine.import_file(first);
        machine.import_file(second);
        EXPECT_EQ(machine.scores().size(), only_late.scores().size());
        EXPECT_EQ(machine.goals(), only_late.goals());
    }
}

} // namespace
} // namespace hopstone::testing
