#include "game/sim/runs/verification.hpp"

#include "game/sim/rules/launch.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/mode.hpp"

#include <fmt/format.h>
#include <set>

namespace hopstone {
namespace {

/// Whether each part of a replay's log is the true one.
struct Matches {
    bool course = true;
    bool tuning = true;
    bool inputs = true;
};

Verdict compare(const Replay& claimed, const Replay& real, const Matches& matches) {
    const bool same_end = claimed.over == real.over && claimed.end_step == real.end_step && matches.inputs;
    if (!matches.course) {
        return {"the course is not the one that the seed makes", real.score};
    }
    if (!matches.tuning) {
        return {"the tuning is not the game's", real.score};
    }
    if (claimed.score != real.score) {
        return {fmt::format("the inputs score {}, not {}", real.score, claimed.score), real.score};
    }
    return {same_end ? "" : "the run does not end as recorded", real.score};
}

class WaitBudget {
public:
    WaitBudget(const VerifyOptions& options, const JumpLog& log)
        : hours_(options.wait_limit_hours), left_(options.wait_limit(log.jumps.size())) {}

    void spend(Tick steps) {
        left_ -= engine::seconds_of(std::max(steps, Tick{0}));
        if (left_ < 0) {
            throw PastWaitLimit(
                fmt::format("its waits among moving pieces pass the limit of {:g} hours and {} s for each jump", hours_,
                            wait_seconds_per_jump));
        }
    }

private:
    double hours_;
    Seconds left_;
};

/// Adds up the waits that the replay claims, so that too many are refused before any jump is played.
void check_claimed_waits(const Replay& claimed, WaitBudget budget) {
    std::set<int> moving;
    for (const Piece& piece : claimed.jumping().pieces) {
        if (piece.motion && is_platform(piece.kind)) {
            moving.insert(piece.stretch);
        }
    }
    Outcome rest;
    const auto wait_until = [&](Tick step) { budget.spend(moving.contains(rest.platform) ? step - rest.step : 0); };
    for (const JumpRecord& jump : claimed.jumping().jumps) {
        wait_until(jump.step);
        rest = jump.outcome;
    }
    if (claimed.over) {
        wait_until(claimed.end_step);
    }
}

Verdict play_again(const Replay& claimed, const JumpLog& log, const Ruleset& rules, const VerifyOptions& options) {
    WaitBudget budget(options, log);
    check_claimed_waits(claimed, budget);
    EndlessRun run(rules, rules.course(claimed.seed), mode_ranked_in(claimed.table).goal);
    const auto charge_wait_until = [&](Tick step) {
        if (!run.over() && is_within_reach_of_motion(run.world())) {
            budget.spend(step - run.world().tick);
        }
    };
    Replay real;
    record(real, run);
    for (const JumpRecord& jump : log.jumps) {
        const std::size_t number = real.jumping().jumps.size() + 1;
        options.progress(static_cast<double>(number - 1) / static_cast<double>(log.jumps.size()));
        charge_wait_until(launch_step(run.world(), jump.jump));
        if (!run.repeat(jump)) {
            return {fmt::format("jump {} does not go as recorded", number), run.world().score().points};
        }
        record(real, run);
    }
    // A run can also end with no jump, when the platform crumbles.
    if (claimed.over) {
        charge_wait_until(claimed.end_step);
        run.wait_until(claimed.end_step);
    }
    record(real, run);
    const JumpLog& truth = real.jumping();
    return compare(claimed, real,
                   {.course = log.pieces == truth.pieces,
                    .tuning = log.gravity == truth.gravity && log.crumble_steps == truth.crumble_steps});
}

Verdict play_again(const Replay& claimed, const DodgeLog& log, const Ruleset& /*rules*/, const VerifyOptions& options) {
    Arena arena(claimed.seed);
    Replay real{.log = DodgeLog{}};
    while (!arena.over() && arena.tick() < claimed.end_step) {
        step_and_record(real, arena, log.steer_at(arena.tick()));
        options.progress(static_cast<double>(arena.tick()) / static_cast<double>(claimed.end_step));
    }
    const DodgeLog& truth = real.dodging();
    return compare(claimed, real,
                   {.course = log.sparks == truth.sparks,
                    .tuning = log.tuning == truth.tuning,
                    .inputs = log.steering == truth.steering});
}

} // namespace

bool has_fitting_seed(const Replay& replay, const Ruleset& rules) {
    const std::optional<Day> day = day_in_seed(replay.seed);
    return !mode_ranked_in(replay.table).is_dated || (day && daily_seed(*day, rules) == replay.seed);
}

Verdict verify(const Replay& replay, const VerifyOptions& options) {
    const Ruleset* rules = ruleset_numbered(replay.rules);
    if (rules == nullptr) {
        return {fmt::format("it was recorded under rules {}, and this version plays rules 1 to {}", replay.rules,
                            all_rulesets().size())};
    }
    if (!has_fitting_seed(replay, *rules)) {
        return {fmt::format("its seed is no date's, so it is not a {} run", replay.table.name)};
    }
    if (is_of_endless_course(replay.table) && !rules->ranks(replay.table)) {
        return {fmt::format("rules {} have no {} runs", replay.rules, replay.table.name)};
    }
    const Ruleset played = mode_ranked_in(replay.table).applied_to(*rules);
    return std::visit([&](const auto& log) { return play_again(replay, log, played, options); }, replay.log);
}

} // namespace hopstone
