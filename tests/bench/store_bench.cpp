// The score store, as it grows.

#include "game/features/coach/jump_history.hpp"
#include "game/features/data/bundle.hpp"
#include "game/store/sql/schema.hpp"
#include "tests/bench/measuring.hpp"
#include "tests/support/desktop/x_desktop.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <fstream>

namespace hopstone::bench {
namespace {

using namespace hopstone::testing;

constexpr double bytes_in_a_megabyte = 1e6;

/// All that this process has given to write(), journals and backups included.
double bytes_written() {
    std::ifstream counts("/proc/self/io");
    std::string name;
    double bytes = 0;
    while (counts >> name >> bytes && name != "wchar:") {
    }
    return bytes;
}

struct Cost {
    double seconds = 0;
    double longest_slice_ms = 0;
    double heap_growth_mb = 0;
};

template <typename Job> Cost cost_of(Job& job, Store& store) {
    Cost cost;
    const auto heap_before = static_cast<double>(heap_in_use());
    for (bool is_done = false; !is_done;) {
        const double began = clock_ms();
        is_done = job.work(store).has_value();
        const double took = clock_ms() - began;
        cost.seconds += took / 1000;
        cost.longest_slice_ms = std::max(cost.longest_slice_ms, took);
        cost.heap_growth_mb =
            std::max(cost.heap_growth_mb, (static_cast<double>(heap_in_use()) - heap_before) / bytes_in_a_megabyte);
    }
    return cost;
}

void export_and_import(benchmark::State& state) {
    const Scratch home;
    const Scratch away;
    Store mine(home.path(), test_clock());
    Store theirs(away.path(), test_clock());
    store_many_runs(mine, static_cast<int>(state.range(0)), first_daily);
    for ([[maybe_unused]] auto iteration : state) {
        BundleExport writing({"", home.path()}, home / "all.hopdata");
        const Cost out = cost_of(writing, mine);
        BundleImport reading({"", away.path()}, home / "all.hopdata");
        const Cost in = cost_of(reading, theirs);
        const auto runs = static_cast<double>(theirs.statistics({.rules = journey_rules.number}).runs);
        state.counters = {
            {"runs_imported", runs},
            {"bytes_for_each_run", static_cast<double>(std::filesystem::file_size(away / "scores.db")) / runs},
            {"export_s", out.seconds},
            {"export_heap_mb", out.heap_growth_mb},
            {"import_s", in.seconds},
            {"import_heap_mb", in.heap_growth_mb},
            {"longest_import_slice_ms", in.longest_slice_ms}};
    }
}

/// All that Your jumps reads and works out, which is done off the frame.
void your_jumps(benchmark::State& state) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_many_runs(store, static_cast<int>(state.range(0)), test_day);
    std::vector<double> times;
    int jumps = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double began = clock_ms();
        jumps = read_jump_history(store, test_time).latest.jumps;
        times.push_back(clock_ms() - began);
    }
    state.counters = {{"p50_ms", percentile(times, 50)}, {"jumps", jumps}};
}

/// From a run's last save until it is counted, packed and in the backup.
void end_of_run(benchmark::State& state) {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    store_many_runs(store, static_cast<int>(state.range(0)), first_daily);
    while (store.count_runs(1000)) {
    }
    run_maintenance(store);
    std::vector<double> times;
    std::vector<double> bytes;
    for ([[maybe_unused]] auto iteration : state) {
        RunDraft run = store_played_run(store, journey_seed(7), 20, true);
        run.entry.finished = true;
        const double began = clock_ms();
        const double written = bytes_written();
        store.save(run);
        store.top(run.entry.ranking(), 10);
        store.count_runs(1);
        store.achievements();
        run_maintenance(store);
        times.push_back(clock_ms() - began);
        bytes.push_back(bytes_written() - written);
    }
    state.counters = {{"p50_ms", percentile(times, 50)}, {"p50_kb_written", percentile(bytes, 50) / 1000}};
}

/// The last release's store, with its longest run copied so many times.
void open_released_store(benchmark::State& state) {
    const Scratch folder;
    folder.write("scores.db", contents_of(SOURCE_DIR "/tests/fixtures/2b419fe/data/scores.db"));
    connect(folder / "scores.db")
        ->exec(fmt::format(R"sql(
            BEGIN;
            CREATE TEMP TABLE model AS SELECT * FROM runs WHERE finished ORDER BY parts DESC LIMIT 1;
            CREATE TEMP TABLE ids AS WITH RECURSIVE n(i) AS (SELECT 1001 UNION ALL SELECT i + 1 FROM n WHERE i < 1000 + {})
                SELECT i FROM n;
            INSERT INTO runs (id, mode, rules, seed, score, jumps, played_at, finished, parts, replay_head)
                SELECT i, mode, rules, seed, score, jumps, i, 1, parts, replay_head FROM ids, model;
            INSERT INTO replay_parts SELECT i, number, text, checksum(i, number, text)
                FROM ids CROSS JOIN model CROSS JOIN replay_parts ON run = model.id;
            UPDATE runs SET checksum = {}, head_checksum = {};
            DELETE FROM totals; INSERT INTO totals {};
            COMMIT)sql",
                           state.range(0), run_checksum_of(last_version_without_identities), head_checksum,
                           true_totals));
    const auto size = static_cast<double>(std::filesystem::file_size(folder / "scores.db"));
    for ([[maybe_unused]] auto iteration : state) {
        const double began = clock_ms();
        Store store(folder.path(), test_clock());
        const auto runs = static_cast<double>(store.statistics({.rules = journey_rules.number}).runs);
        state.counters = {{"open_ms", clock_ms() - began}, {"runs", runs}, {"store_mb", size / bytes_in_a_megabyte}};
    }
}

BENCHMARK(export_and_import)->Arg(10000)->Arg(100000)->Apply(once);
BENCHMARK(your_jumps)->Arg(10)->Arg(1000)->Arg(100000)->Iterations(21);
BENCHMARK(end_of_run)->Arg(10)->Arg(10000)->Iterations(21)->Unit(benchmark::kSecond);
BENCHMARK(open_released_store)->Arg(10000)->Apply(once);

} // namespace
} // namespace hopstone::bench
