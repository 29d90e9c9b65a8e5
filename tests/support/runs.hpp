#pragma once

#include "game/sim/generator/classic/classic_generator.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/sim/runs/mode.hpp"
#include "game/sim/runs/replay.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/runs/verification.hpp"
#include "game/store/store.hpp"
#include "tests/support/fake_clock.hpp"

namespace hopstone::testing {

/// The seed of course `number` under rules 2.
inline std::uint64_t journey_seed(std::uint64_t number) {
    return seed_under(journey_rules, number);
}

/// Under the seed's own rules, unless others are given.
inline EndlessRun run_on(std::uint64_t seed, const std::optional<Ruleset>& given = {}) {
    const Ruleset rules = given ? *given : rules_to_play(seed);
    return {rules, rules.course(seed), mode_ranked_in(rules.tables.front()).goal};
}

/// This many good jumps, and then, unless it is `left_open`, hops until the ball falls.
inline Replay recorded_run(std::uint64_t seed, int landings, bool left_open = false,
                           const std::optional<Ruleset>& rules = {}) {
    EndlessRun run = run_on(seed, rules);
    Autoplayer player(seed, 2);
    Replay replay{.seed = seed};
    record(replay, run);
    while (!run.over() && (run.world().score().landings < landings || !left_open)) {
        run.play(run.world().score().landings < landings ? player.choose(run.world()).jump : Jump{100, 60});
        record(replay, run);
    }
    return replay;
}

/// Each jump is the first that a coarse search finds, which keeps a run's cost to making its course.
inline Jump any_landing(const World& world, Millis least_wait = 0) {
    JumpSolver solver(world);
    for (Jump jump{least_wait, 150};;
         jump = jump.hold < 1300 ? Jump{jump.wait, jump.hold + 90} : Jump{jump.wait + 100, 150}) {
        if (solver.lands(jump) || jump.wait > least_wait + 4200) {
            return jump;
        }
    }
}

/// An unfinished run as the game stores it, with a part for each jump. Its course is level and
/// plain, and not the seed's, so that a long one takes no time to prove.
inline RunDraft draft_of_hops(std::uint64_t seed, int jumps) {
    std::vector<Piece> pieces;
    pieces.reserve(static_cast<std::size_t>(jumps) + 40);
    for (int number = 0; number < jumps + 40; ++number) {
        pieces.push_back({.at = {4.5 * number, -0.5}, .size = {2, 1}, .stretch = number});
    }
    EndlessRun run(classic_rules, listed_course(pieces));
    Replay replay{.seed = seed};
    RunDraft draft{{.seed = seed}};
    for (ReplayCursor written; std::ssize(draft.replay_parts) < jumps;) {
        run.play({0, 700});
        record(replay, run);
        draft.replay_parts.push_back(replay_part(replay, written));
    }
    draft.replay_head = replay_head(replay);
    draft.entry.score = run.world().score();
    return draft;
}

/// Steered at random until a spark is touched.
inline Replay recorded_dodge(std::uint64_t seed, const DodgeTuning& tuning = {}) {
    Arena arena(seed, tuning);
    engine::Random random(seed);
    Replay replay{.table = tables::dodge, .seed = seed, .log = DodgeLog{.tuning = tuning}};
    for (Steer steer; !arena.over();) {
        if (arena.tick() % 60 == 0) {
            steer = {static_cast<int>(random.below(5)) - 2, static_cast<int>(random.below(5)) - 2};
        }
        step_and_record(replay, arena, steer);
    }
    return replay;
}

/// Does at once what Maintenance does for the backups in slices.
inline void back_up(auto&& store) {
    while (store.backups().update()) {
    }
    while (store.backups().renew()) {
    }
}

/// Stores a finished run with no replay. Returns its id, or 0 if it did not reach the disk.
inline std::int64_t store_score(Store& store, int points, RunEntry entry = {}) {
    entry.score.points = points;
    entry.finished = true;
    RunDraft draft{.entry = entry};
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
