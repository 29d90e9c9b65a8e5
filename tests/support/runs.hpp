#pragma once

#include "game/generator/classic/classic_generator.hpp"
#include "game/modes/autoplayer.hpp"
#include "game/modes/replay.hpp"
#include "game/records/store.hpp"

namespace hopstone::testing {

/// This many good jumps, and then, unless it is `left_open`, hops until the ball falls.
inline Replay recorded_run(std::uint64_t seed, int landings, bool left_open = false, const Tuning& tuning = {}) {
    EndlessRun run(Generator(seed, tuning), tuning);
    Autoplayer player(seed, 2);
    Replay replay{.seed = seed};
    record(replay, run);
    while (!run.over() && (run.world().score.landings < landings || !left_open)) {
        run.play(run.world().score.landings < landings ? player.choose(run.world()).jump : Jump{100, 60});
        record(replay, run);
    }
    return replay;
}

/// Steered at random until a spark is touched.
inline Replay recorded_dodge(std::uint64_t seed, const DodgeTuning& tuning = {}) {
    Arena arena(seed, tuning);
    engine::Random random(seed);
    Replay replay{.mode = Mode::dodge, .seed = seed, .dodge = tuning};
    for (Steer steer; !arena.over();) {
        if (arena.tick() % 60 == 0) {
            steer = {static_cast<int>(random.below(5)) - 2, static_cast<int>(random.below(5)) - 2};
        }
        step_and_record(replay, arena, steer);
    }
    return replay;
}

/// Stores a finished run with no replay. Returns its id, or 0 if it did not reach the disk.
inline std::int64_t store_score(Store& store, int points, RunEntry entry = {}) {
    entry.score.points = points;
    entry.finished = true;
    RunDraft draft{entry};
    return store.save(draft) ? draft.entry.id : 0;
}

inline std::vector<int> points_of(const std::vector<RunEntry>& runs) {
    std::vector<int> points;
    points.reserve(runs.size());
    for (const RunEntry& run : runs) {
        points.push_back(run.score.points);
    }
    return points;
}

} // namespace hopstone::testing
