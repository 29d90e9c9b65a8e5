#include "engine/core/text.hpp"
#include "game/app/commands.hpp"
#include "game/modes/replay_file.hpp"
#include "game/modes/verification.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {

int verify_command(const std::string& path) {
    const Replay replay = load_replay(path);
    const Verdict verdict = verify(replay);
    const bool valid = verdict.objection.empty();
    nlohmann::ordered_json answer{
        {"valid", valid}, {"score", verdict.score}, {"mode", replay.table.name}, {"seed", replay.seed}};
    if (!valid) {
        answer["reason"] = verdict.objection;
        fmt::print(stderr, "{}: {}\n", engine::printable(path), verdict.objection);
    }
    fmt::print("{}\n", answer.dump());
    return valid ? exit_yes : exit_no;
}

} // namespace hopstone
