#include "game/shell/commands/commands.hpp"
#include "game/shell/desktop/terminal.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/runs/verification.hpp"
#include "game/sim/sharing/finish_proof.hpp"
#include "game/sim/sharing/rerun.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

Verdict verify_with_progress(const Replay& replay, const std::string& path, double wait_limit_hours) {
    ProgressLine line("Verifying");
    try {
        return verify(replay,
                      {.wait_limit_hours = wait_limit_hours, .progress = [&](double done) { line.show(done); }});
    } catch (const PastWaitLimit& error) {
        throw engine::BadInput(fmt::format("{}: {} (see --wait-limit)", path, error.what()));
    }
}

int verify_finish(const Finish& finish) {
    const int strokes = prove(finish)->strokes;
    const nlohmann::ordered_json answer{{"valid", true},
                                        {"score", stars_for(strokes, finish.course.par)},
                                        {"mode", tables::courses.name},
                                        {"seed", fingerprint_of(finish.course)},
                                        {"rules", classic_rules.number},
                                        {"strokes", strokes}};
    fmt::print("{}\n", answer.dump());
    return exit_yes;
}

} // namespace

int verify_command(const std::string& path, double wait_limit_hours) {
    const SharedRun shared = load_shared_run(path);
    if (const auto* finish = std::get_if<Finish>(&shared)) {
        return verify_finish(*finish);
    }
    const Replay replay = replay_of(shared);
    // replay_of() has just played a challenge again, so it needs no second check.
    const Verdict verdict = std::holds_alternative<Challenge>(shared)
                                ? Verdict{{}, replay.score}
                                : verify_with_progress(replay, path, wait_limit_hours);
    const bool valid = verdict.failure_reason.empty();
    nlohmann::ordered_json answer{{"valid", valid},
                                  {"score", verdict.score},
                                  {"mode", replay.table.name},
                                  {"seed", replay.seed},
                                  {"rules", replay.rules}};
    if (!valid) {
        answer["reason"] = verdict.failure_reason;
        tell(path, verdict.failure_reason);
    }
    fmt::print("{}\n", answer.dump());
    return valid ? exit_yes : exit_no;
}

} // namespace hopstone
