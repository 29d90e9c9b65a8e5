#include "game/modes/replay.hpp"

#include "game/generator/classic/classic_generator.hpp"

#include <fmt/core.h>

namespace hopstone {
namespace {

/// What differs between a replay's claim and the truth, or nothing.
std::string compare_endings(const Replay& claimed, const Replay& real) {
    if (claimed.pieces != real.pieces || claimed.sparks != real.sparks) {
        return "the course is not the one that the seed makes";
    }
    if (claimed.gravity != real.gravity || claimed.crumble_steps != real.crumble_steps || claimed.dodge != real.dodge) {
        return "the tuning is not the game's";
    }
    if (claimed.score != real.score) {
        return fmt::format("the inputs score {}, not {}", real.score, claimed.score);
    }
    if (claimed.over != real.over || claimed.end_step != real.end_step || claimed.steering != real.steering) {
        return "the run does not end as recorded";
    }
    return {};
}

Verdict verify_jumps(const Replay& claimed) {
    EndlessRun run{Generator(claimed.seed)};
    Replay real;
    record(real, run);
    for (const JumpRecord& jump : claimed.jumps) {
        const std::size_t number = real.jumps.size() + 1;
        if (!run.play(jump.jump) || run.last_jump() != jump) {
            return {fmt::format("jump {} does not go as recorded", number), run.world().score.points};
        }
        record(real, run);
    }
    // A run can also end with no jump, when the platform crumbles.
    Events events;
    while (claimed.over && !run.over() && run.world().tick < claimed.end_step) {
        run.step({}, events);
    }
    record(real, run);
    return {compare_endings(claimed, real), real.score};
}

Verdict verify_dodge(const Replay& claimed) {
    Arena arena(claimed.seed);
    Replay real;
    Steer steer;
    for (auto change = claimed.steering.begin(); !arena.over() && arena.tick() < claimed.end_step;) {
        if (change != claimed.steering.end() && change->step == arena.tick()) {
            steer = (change++)->steer;
        }
        step_and_record(real, arena, steer);
    }
    return {compare_endings(claimed, real), real.score};
}

void record_pieces(Replay& replay, const World& world) {
    const int recorded = replay.pieces.empty() ? -1 : replay.pieces.back().stretch;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        if (placed.piece().stretch > recorded) {
            replay.pieces.push_back(placed.piece());
        }
    }
}

} // namespace

void record(Replay& replay, const EndlessRun& run) {
    const World& world = run.world();
    if (replay.pieces.empty()) {
        replay.gravity = world.tuning.gravity;
        replay.crumble_steps = world.tuning.crumble_steps;
        record_pieces(replay, world);
    }
    if (static_cast<int>(replay.jumps.size()) < world.score.jumps) {
        // As at the press, which is the same whether or not the jump has landed yet.
        record_pieces(replay, run.at_press());
        replay.jumps.push_back(run.last_jump());
        replay.score = run.foreseen_score().points;
        replay.over = run.last_jump().outcome.result == Result::missed;
        replay.end_step = run.last_jump().outcome.step;
    }
    if (run.over()) {
        replay.over = true;
        replay.end_step = world.phase_since;
    }
}

void step_and_record(Replay& replay, Arena& arena, const Steer& steer) {
    if (steer != (replay.steering.empty() ? Steer{} : replay.steering.back().steer)) {
        replay.steering.push_back({arena.tick(), steer});
    }
    arena.step(steer);
    replay.score = arena.score();
    replay.over = arena.over();
    replay.end_step = arena.tick();
    if (replay.sparks.empty() || replay.sparks.back() != arena.entries().back()) {
        replay.sparks = arena.entries();
    }
}

Verdict verify(const Replay& replay) {
    if (replay.rules != rules_version) {
        return {
            fmt::format("it was recorded under rules {}, and this version plays rules {}", replay.rules, rules_version),
            0};
    }
    return is_dodge(replay.mode) ? verify_dodge(replay) : verify_jumps(replay);
}

} // namespace hopstone
