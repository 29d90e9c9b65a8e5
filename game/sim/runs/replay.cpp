#include "game/sim/runs/replay.hpp"

#include <algorithm>
#include <utility>

namespace hopstone {
namespace {

void record_pieces(JumpLog& log, const World& world) {
    const int recorded = log.pieces.empty() ? -1 : log.pieces.back().stretch;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        if (placed.piece().stretch > recorded) {
            log.pieces.push_back(placed.piece());
        }
    }
}

bool is_gate(const JumpLog& log, int platform) {
    const std::span<const Piece> stretch = log.stretch(platform);
    return !stretch.empty() && stretch.front().gate;
}

} // namespace

Steer DodgeLog::steer_at(Tick step) const {
    const auto next = std::ranges::upper_bound(steering, step, {}, &SteerChange::step);
    return next == steering.begin() ? Steer{} : std::prev(next)->steer;
}

std::vector<Score> scores_of(const JumpLog& log) {
    std::vector<Score> scores(1);
    for (const JumpRecord& jump : log.jumps) {
        Score score = scores.back();
        if (advances(jump.outcome.result)) {
            score.land(1, jump.outcome.result == Result::perfect, {});
        } else if (jump.outcome.result == Result::missed && jump.outcome.hearts > 0) {
            const bool is_at_gate = is_gate(log, jump.outcome.platform) || is_gate(log, jump.outcome.platform + 1);
            score.streak = is_at_gate ? score.streak : 0;
        }
        score.points = scores.back().points + jump.bonus + jump.outcome.points;
        ++score.jumps;
        scores.push_back(score);
    }
    return scores;
}

Hand charms_in(const JumpLog& log) {
    Hand charms;
    for (const JumpRecord& jump : log.jumps) {
        if (jump.outcome.charm) {
            charms.add(*jump.outcome.charm);
        }
    }
    return charms;
}

bool reaches_summit(const Replay& replay) {
    const auto* log = std::get_if<JumpLog>(&replay.log);
    if (log == nullptr || log->jumps.empty()) {
        return false;
    }
    const std::span<const Piece> last = log->stretch(log->jumps.back().outcome.platform);
    return !last.empty() && last.front().kind == Kind::goal;
}

void record(Replay& replay, const EndlessRun& run) {
    const World& world = run.world();
    JumpLog& log = replay.jumping();
    if (log.pieces.empty()) {
        replay.rules = run.rules().number;
        log.gravity = world.tuning.gravity;
        log.crumble_steps = world.tuning.crumble_steps;
        record_pieces(log, world);
    }
    if (std::cmp_less(log.jumps.size(), world.score().jumps)) {
        // As at the press, which is the same whether or not the jump has landed yet.
        record_pieces(log, run.at_press());
        log.jumps.push_back(run.last_jump());
        replay.score = run.foreseen_score().points;
        replay.over = run.ends_with_last_jump();
        replay.end_step = run.last_jump().outcome.step;
    }
    if (run.over()) {
        replay.over = true;
        replay.end_step = world.stance().since;
    }
}

void step_and_record(Replay& replay, Arena& arena, const Steer& steer) {
    DodgeLog& log = replay.dodging();
    if (steer != log.steer_at(arena.tick())) {
        log.steering.push_back({arena.tick(), steer});
    }
    arena.step(steer);
    replay.score = arena.score();
    replay.over = arena.over();
    replay.end_step = arena.tick();
    if (log.sparks.empty() || log.sparks.back() != arena.entries().back()) {
        log.sparks = arena.entries();
    }
}

} // namespace hopstone
