#include "tests/support/stored_runs.hpp"

#include "game/modes/mode.hpp"
#include "tests/support/runs.hpp"

namespace hopstone::testing {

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
    return a.entry == b.entry && a.replay_head == b.replay_head && a.replay_parts == b.replay_parts;
}

RunDraft store_played_run(Store& store, std::uint64_t seed, int landings, bool left_open) {
    constexpr Timestamp one_evening = 1773500000;
    EndlessRun run = run_on(seed);
    Replay replay{.seed = seed};
    RunDraft draft{{.seed = seed, .name = "小石头", .played_at = one_evening, .day = local_day(one_evening)}};
    for (Written written; !run.over() && (run.world().score().landings < landings || !left_open);) {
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

PlayedFolder::PlayedFolder() {
    Store store(folder.path());
    const auto play_some = [&](std::uint64_t seed) {
        store_played_run(store, seed, 6);
        store_played_run(store, seed + 1, 2);
        const Replay dodge = recorded_dodge(seed);
        Written nothing;
        RunDraft dodged{{.table = tables::dodge, .seed = seed, .score = {.points = dodge.score}, .finished = true},
                        replay_head(dodge),
                        {replay_part(dodge, nothing)}};
        store.save(dodged);
        store_score(store, 3, {.table = tables::courses, .course = "01-backboard"});
        store.count_release({}, 30);
        store.note_hint(std::to_string(seed));
    };
    play_some(1);
    store.file().back_up();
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
