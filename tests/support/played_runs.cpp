#include "tests/support/played_runs.hpp"

#include "tests/support/runs.hpp"

#include <algorithm>

namespace hopstone::testing {

namespace {

Millis showy_hold(const World& world, const Autoplayer::Choice& choice) {
    const Window window = choice.window.value_or(Window{});
    const auto pieces = world.registry.pool<Placed>().components();
    const bool has_backboard = std::any_of(pieces.begin(), pieces.end(), [&](const Placed& placed) {
        return placed.piece().stretch == world.platform() + 1 && placed.piece().kind == Kind::wall &&
               !placed.piece().motion;
    });
    if (has_backboard) {
        return window.last - 10;
    }
    JumpSolver solver(world);
    for (Millis hold = window.first; hold < window.last; hold += 8) {
        if (solver.fly({choice.jump.wait, hold}).result == Result::perfect) {
            return hold;
        }
    }
    return choice.jump.hold;
}

} // namespace

RunDraft draft_of(const Replay& replay) {
    ReplayCursor nothing;
    RunDraft draft{.entry = {.table = replay.table,
                             .rules = replay.rules,
                             .seed = replay.seed,
                             .name = replay.name,
                             .score = {.points = replay.score},
                             .finished = replay.over},
                   .replay_head = replay_head(replay),
                   .replay_parts = {replay_part(replay, nothing)}};
    if (const auto* log = std::get_if<JumpLog>(&replay.log)) {
        draft.entry.score = scores_of(*log).back();
        draft.entry.platform = log->jumps.back().outcome.platform;
    }
    return draft;
}

RunDraft played_run(std::uint64_t seed, const PlayStyle& style, const Table& table) {
    EndlessRun run = run_on(seed);
    Autoplayer player(seed, style.jitter_percent, style.nerve);
    Replay replay{.table = table, .seed = seed};
    record(replay, run);
    while (!run.over()) {
        const World& world = run.world();
        Jump jump{0, 60};
        if (world.platform() < style.last_platform) {
            const Autoplayer::Choice choice = player.choose(world);
            jump = {choice.jump.wait, style.shows_off ? showy_hold(world, choice) : choice.jump.hold};
            const bool can_wait = world.registry.has<Prize>(world.ball().support) && !timing_matters(world);
            jump.wait = style.waits_for_prizes && can_wait ? world.tuning.prize_wait : jump.wait;
        }
        run.play(jump);
        record(replay, run);
    }
    return draft_of(replay);
}

Achievements count_all_runs(Store& store) {
    while (store.count_runs(2)) {
    }
    return store.achievements();
}

} // namespace hopstone::testing
