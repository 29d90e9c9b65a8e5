#include "tests/support/store/power_cuts.hpp"

#include "game/store/sql/store_audit.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/faulty_disk.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <functional>

namespace hopstone::testing {

namespace {

struct DiskJob {
    std::string name;
    std::function<void(const Scratch&)> set_up;
    /// Adds what it was told is stored.
    std::function<void(Store&, StoredRuns&)> work;
    /// Whether the player is rightly told of damage afterwards.
    bool starts_damaged = false;
};

void save_next_jump(Store& store, StoredRuns& acknowledged, bool is_last) {
    RunDraft run = acknowledged.rbegin()->second;
    run.replay_parts.emplace_back(5000, '#');
    ++run.entry.score.points;
    run.entry.finished = is_last;
    if (store.save(run)) {
        acknowledged[run.entry.id] = run;
    }
}

/// A save that was not acknowledged may have been made all the same.
bool holds(const RunDraft& found, const RunDraft& acknowledged) {
    const bool is_later = found.replay_parts.size() == acknowledged.replay_parts.size() + 1 &&
                          found.entry.score.points == acknowledged.entry.score.points + 1;
    const bool was_packed = found.entry == acknowledged.entry && !found.packed.empty() && acknowledged.packed.empty() &&
                            found.replay() == acknowledged.replay();
    return is_later || was_packed || same_run(found, acknowledged);
}

std::string fault_afterwards(const Scratch& folder, const StoredRuns& acknowledged, const DiskJob& job) {
    for (const char* name : {"scores.backup.db", "scores.older.db", "scores.v1.db", "scores.v5.db"}) {
        try {
            if (std::filesystem::exists(folder / name)) {
                audit_whole(*connect(folder / name));
            }
        } catch (const SQLite::Exception& error) {
            return fmt::format("{} is spoilt: {}", name, error.what());
        }
    }
    Store store(folder.path(), test_clock());
    const StoredRuns found = runs_in(store);
    if (store.file().trouble() != StoreTrouble::none && !job.starts_damaged) {
        return "the store did not open cleanly: " + store.file().trouble_detail();
    }
    for (const auto& [id, run] : acknowledged) {
        if (!found.contains(id) || !holds(found.at(id), run)) {
            return fmt::format("run {} was lost", id);
        }
    }
    return store_score(store, 1) != 0 ? "" : "saving did not go on";
}

int operations_of(const DiskJob& job, StoredRuns acknowledged) {
    const Scratch folder;
    job.set_up(folder);
    const FaultyDisk sound(FaultyDisk::Fault::hiccup, std::numeric_limits<int>::max());
    Store store(folder.path(), test_clock());
    job.work(store, acknowledged);
    return sound.operations();
}

PowerCutReport cut_throughout(const DiskJob& job, int least_stride, int most_cuts) {
    using Fault = FaultyDisk::Fault;
    StoredRuns before;
    {
        const Scratch folder;
        job.set_up(folder);
        Store store(folder.path(), test_clock());
        before = runs_in(store);
    }
    const int stride = std::max(least_stride, operations_of(job, before) / most_cuts);
    PowerCutReport report{job.name};
    for (bool has_failed = true; has_failed; report.operations += has_failed ? stride : 0) {
        for (const Fault fault : {Fault::hiccup, Fault::cut_and_lost, Fault::cut_and_kept, Fault::cut_and_torn}) {
            const Scratch folder;
            job.set_up(folder);
            StoredRuns acknowledged = before;
            {
                const FaultyDisk faulty(fault, report.operations);
                Store store(folder.path(), test_clock());
                job.work(store, acknowledged);
                has_failed = faulty.has_failed();
            }
            ++report.cases;
            if (const std::string found = fault_afterwards(folder, acknowledged, job); !found.empty()) {
                report.faults.push_back(fmt::format("{}, fault {} at operation {}: {}", job.name,
                                                    static_cast<int>(fault), report.operations, found));
            }
        }
    }
    return report;
}

} // namespace

std::vector<PowerCutReport> survey_power_cuts(int stride, int most_cuts) {
    const PlayedFolder played;
    const auto as_played = [&](const Scratch& folder) { played.copy_to(folder); };
    const auto as_first_released = [](const Scratch& folder) {
        folder.write("scores.db", contents_of(SOURCE_DIR "/tests/fixtures/a8abc13/data/scores.db"));
    };
    const auto as_last_released = [](const Scratch& folder) {
        folder.write("scores.db", contents_of(SOURCE_DIR "/tests/fixtures/2b419fe/data/scores.db"));
    };
    const auto damaged = [&](const Scratch& folder) {
        played.copy_to(folder);
        folder.write("scores.db", replaced(contents_of(folder / "scores.db"), "perfects", "qerfects"));
    };
    const auto renew_backup = [](Store& store, StoredRuns&) {
        store.backups().ask_for_renewal();
        while (store.backups().renew()) {
        }
    };
    const auto only_open = [](Store&, StoredRuns&) {};
    const std::vector<DiskJob> jobs{
        {"a launch", as_played, [](Store& store, StoredRuns& runs) { save_next_jump(store, runs, false); }},
        {"the end of a run", as_played, [](Store& store, StoredRuns& runs) { save_next_jump(store, runs, true); }},
        {"a backup", as_played, [](Store& store, StoredRuns&) { back_up(store); }},
        {"a new backup", as_played, renew_backup},
        {"a packing", as_played, [](Store& store, StoredRuns&) { run_maintenance(store); }},
        {"a migration from store 1", as_first_released, only_open},
        {"a migration from store 5", as_last_released, only_open},
        {"a mending", damaged, only_open, true},
    };
    std::vector<PowerCutReport> reports;
    reports.reserve(jobs.size());
    for (const DiskJob& job : jobs) {
        reports.push_back(cut_throughout(job, stride, most_cuts));
    }
    return reports;
}

} // namespace hopstone::testing
