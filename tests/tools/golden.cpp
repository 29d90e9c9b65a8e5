// Plays the inputs of the golden replays in a folder, and fails unless every bit is as recorded.
// Given replays after the folder, it verifies those instead. It needs no test library, so that it is quick to build
// under each compiler and setting.

#include "game/sim/generator/classic/classic_generator.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/runs/verification.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace {

using namespace hopstone;

struct Golden {
    const char* file;
    /// As `sim` prints it. Dodge has none, and is held by verify() alone.
    std::uint64_t hash;
};

// Under new rules, record new files beside these: the old ones must go on opening.
constexpr std::array goldens{Golden{"endless-1.hopreplay", 0xc9a160134bf810d8}, Golden{"dodge-1.hopreplay", 0},
                             Golden{"endless-2.hopreplay", 0xaf17f3de00ac1d5d},
                             Golden{"adventure-3.hopreplay", 0x337c01bd5537bd62}};

std::uint64_t hash_of(const Replay& replay) {
    EndlessRun run(rules_to_play(replay.seed, replay.rules), listed_course(replay.jumping().pieces));
    for (const JumpRecord& jump : replay.jumping().jumps) {
        run.play(jump.jump);
    }
    return run.hash();
}

} // namespace

int main(int argc, char** argv) try {
    if (argc > 2) {
        const auto is_true = [](const char* path) { return verify(load_replay(path)).failure_reason.empty(); };
        return std::all_of(argv + 2, argv + argc, is_true) ? 0 : 1;
    }
    bool all_same = true;
    for (const Golden& golden : goldens) {
        const Replay replay = load_replay(fmt::format("{}/{}", argc > 1 ? argv[1] : ".", golden.file));
        const std::string failure_reason = verify(replay).failure_reason;
        const std::uint64_t hash = std::holds_alternative<DodgeLog>(replay.log) ? 0 : hash_of(replay);
        fmt::print("{}: {:016x} {}\n", golden.file, hash, failure_reason.empty() ? "verified" : failure_reason);
        all_same = all_same && failure_reason.empty() && hash == golden.hash;
    }
    return all_same ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
