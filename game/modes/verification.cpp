#include "game/modes/verification.hpp"

#include "game/modes/courses.hpp"
#include "game/modes/mode.hpp"

#include <fmt/format.h>

namespace hopstone {
namespace {

/// Whether each part of a replay's log is the true one.
struct Agreement {
    bool course = true;
    bool tuning = true;
    bool inputs = true;
};

Verdict compare(const Replay& claimed, const Replay& real, const Agreement& agrees) {
    const bool same_end = claimed.over == real.over && claimed.end_step == real.end_step && agrees.inputs;
    if (!agrees.course) {
        return {"the course is not the one that the seed makes", real.score};
    }
    if (!agrees.tuning) {
        return {"the tuning is not the game's", real.score};
    }
    if (claimed.score != real.score) {
        return {fmt::format("the inputs score {}, not {}", real.score, claimed.score), real.score};
    }
    return {same_end ? "" : "the run does not end as recorded", real.score};
}

Verdict play_again(const Replay& claimed, const JumpLog& log, const Ruleset& rules) {
    EndlessRun run(rules, generated_course(rules, claimed.seed), mode_ranked_in(claimed.table).goal);
    Replay real;
    record(real, run);
    for (const JumpRecord& jump : log.jumps) {
        const std::size_t number = real.jumping().jumps.size() + 1;
        if (!run.repeat(jump)) {
            return {fmt::format("jump {} does not go as recorded", number), run.world().score().points};
        }
        record(real, run);
    }
    // A run can also end with no jump, when the platform crumbles.
    if (claimed.over) {
        run.wait_until(claimed.end_step);
    }
    record(real, run);
    const JumpLog& truth = real.jumping();
    return compare(claimed, real,
                   {.course = log.pieces == truth.pieces,
                    .tuning = log.gravity == truth.gravity && log.crumble_steps == truth.crumble_steps});
}

Verdict play_again(const Replay& claimed, const DodgeLog& log, const Ruleset& /*rules*/) {
    Arena arena(claimed.seed);
    Replay real{.log = DodgeLog{}};
    while (!arena.over() && arena.tick() < claimed.end_step) {
        step_and_record(real, arena, log.steer_at(arena.tick()));
    }
    const DodgeLog& truth = real.dodging();
    return compare(claimed, real,
                   {.course = log.sparks == truth.sparks,
                    .tuning = log.tuning == truth.tuning,
                    .inputs = log.steering == truth.steering});
}

} // namespace

Verdict verify(const Replay& replay) {
    const Ruleset* rules = ruleset_numbered(replay.rules);
    if (rules == nullptr) {
        return {fmt::format("it was recorded under rules {}, and this version plays rules {}", replay.rules,
                            rulesets.back().number)};
    }
    return std::visit([&](const auto& log) { return play_again(replay, log, *rules); }, replay.log);
}

} // namespace hopstone
