#include "tests/support/store/stored_runs.hpp"

#include "game/sim/runs/mode.hpp"
#include "game/store/maintenance.hpp"
#include "tests/support/runs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone::testing {
namespace {

void pack_runs(Store& store) {
    RunPacker packer(runs_to_pack(store));
    keep_packed(store, engine::run_to_end(packer));
}

RunDraft packed_run_of_fifty_landings() {
    const Scratch folder;
    Store store(folder.path(), test_clock());
    const std::int64_t id = store_played_run(store, journey_seed(7), 50).entry.id;
    pack_runs(store);
    return store.load(id).value();
}

} // namespace

StoredRuns runs_in(Store& store) {
    std::vector<RunEntry> entries;
    for (const Table& table : all_tables()) {
        const std::vector<RunEntry> ranked = store.top_under_any_rules(table, -1);
        entries.insert(entries.end(), ranked.begin(), ranked.end());
    }
    if (const auto open = store.unfinished()) {
        entries.push_back(*open);
    }
    StoredRuns runs;
    for (const RunEntry& entry : entries) {
        runs[entry.id] = store.load(entry.id).value_or(RunDraft{});
    }
    return runs;
}

bool same_run(const RunDraft& a, const RunDraft& b) {
    return a.entry == b.entry && a.replay_head == b.replay_head && a.replay_parts == b.replay_parts &&
           a.packed == b.packed;
}

RunDraft store_played_run(Store& store, std::uint64_t seed, int landings, bool left_open) {
    constexpr Timestamp one_evening = 1773500000;
    EndlessRun run = run_on(seed);
    Replay replay{.seed = seed};
    RunDraft draft{{.rules = run.rules().number,
                    .seed = seed,
                    .name = "小石头",
                    .played_at = one_evening,
                    .day = test_clock().local_day(one_evening)}};
    for (ReplayCursor written; !run.over() && (run.world().score().landings < landings || !left_open);) {
        run.play(run.world().score().landings < landings ? any_landing(run.world()) : Jump{100, 250});
        record(replay, run);
        draft.entry.score = run.world().score();
        draft.entry.platform = run.world().platform();
        draft.entry.finished = run.over();
        draft.replay_head = replay_head(replay);
        draft.replay_parts.push_back(replay_part(replay, written));
        store.save(draft);
    }
    return draft;
}

void run_maintenance(Store& store) {
    for (std::vector<Packing> packed;;) {
        StoreMaintenance maintenance(std::move(packed));
        std::vector<RunDraft> runs = engine::run_to_end(maintenance, store);
        if (runs.empty()) {
            return;
        }
        RunPacker packer(std::move(runs));
        packed = engine::run_to_end(packer);
    }
}

void store_many_runs(Store& store, int count, Day last_day) {
    constexpr int runs_in_a_day = 50;
    constexpr std::size_t runs_in_a_batch = 2000;
    static const RunDraft model = packed_run_of_fifty_landings();
    engine::Random random(static_cast<std::uint64_t>(count));
    std::vector<RunDraft> batch;
    for (int left = count - 1; left >= 0; --left) {
        RunEntry& entry = batch.emplace_back(model).entry;
        entry.identity = static_cast<std::int64_t>(random.below(std::uint64_t{1} << 62));
        entry.seed = journey_seed(random.below(1000000000));
        entry.score.points = static_cast<int>(random.below(500));
        entry.day = last_day - left / runs_in_a_day;
        entry.played_at = Timestamp{entry.day + 1} * 24 * 3600 - 1 - left % runs_in_a_day;
        if (batch.size() == runs_in_a_batch || left == 0) {
            store.merge(std::exchange(batch, {}));
        }
    }
}

PlayedFolder::PlayedFolder() {
    Store store(folder.path(), test_clock());
    const auto play_some = [&](std::uint64_t seed) {
        store_played_run(store, seed, 6);
        pack_runs(store);
        store_played_run(store, seed + 1, 2);
        const Replay dodge = recorded_dodge(seed);
        ReplayCursor nothing;
        RunDraft dodged{{.table = tables::dodge, .seed = seed, .score = {.points = dodge.score}, .finished = true},
                        replay_head(dodge),
                        {replay_part(dodge, nothing)}};
        store.save(dodged);
        store_score(store, 3, {.table = tables::courses, .course = "01-backboard"});
        store.count_release({}, 30);
        store.file().use([&](SQLite::Database& database) {
            query(database, "INSERT OR IGNORE INTO hints_seen VALUES (?)", {std::to_string(seed)}).exec();
        });
    };
    play_some(1);
    back_up(store);
    backed_up = runs_in(store);
    play_some(3);
    store_played_run(store, 5, 4, true);
    all = runs_in(store);
}

void PlayedFolder::copy_to(const Scratch& other) const {
    for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
        other.write(file.path().filename().string(), contents_of(file.path()));
    }
}

} // namespace hopstone::testing
