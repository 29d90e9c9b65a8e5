#include "engine/data/file.hpp"
#include "engine/os/os.hpp"
#include "game/app/commands.hpp"
#include "game/app/terminal.hpp"
#include "game/generator/classic/classic_generator.hpp"
#include "game/modes/autoplayer.hpp"
#include "game/modes/courses.hpp"
#include "game/modes/replay_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

/// Prints each jump as it is made, so that a run of any length takes the same memory.
class Simulation {
public:
    explicit Simulation(const SimOptions& options) : options_(options), replay_{.seed = options.seed} {}

    void run() {
        keep_record();
        fmt::print(R"({{"seed":{},"jumps":[)", options_.seed);
        for (auto jump = options_.jumps.begin(); jump != options_.jumps.end() && !run_.over(); ++jump) {
            make(*jump, JumpSolver(run_.world()).window(jump->wait));
        }
        Autoplayer player(options_.seed, options_.jitter_percent);
        for (std::uint64_t made = 0; made < options_.automatic_jumps && !run_.over(); ++made) {
            const Autoplayer::Choice choice = player.choose(run_.world());
            make(choice.jump, choice.window);
        }
        const Score& score = run_.world().score();
        fmt::print("\n],\"score\":{},\"landings\":{},\"over\":{},\"hash\":\"{:016x}\"}}\n", score.points,
                   score.landings, run_.over(), run_.hash());
        if (!options_.record.empty()) {
            save_replay(replay_, options_.record);
        }
    }

private:
    void make(const Jump& jump, const std::optional<Window>& window) {
        const auto features = features_of(run_.world(), run_.world().platform() + 1);
        const int before = run_.world().score().points;
        const bool launched = run_.play(jump);
        keep_record();
        const nlohmann::ordered_json line{
            {"wait_ms", jump.wait},
            {"hold_ms", jump.hold},
            {"window_ms", window ? nlohmann::ordered_json{window->first, window->last} : nlohmann::ordered_json()},
            {"features", features},
            {"result", name_of(launched ? run_.last_jump().outcome.result : Result::missed)},
            {"points", run_.world().score().points - before}};
        fmt::print("{}\n{}", std::exchange(separator_, ","), line.dump());
        progress_.show(run_.world().score().jumps /
                       static_cast<double>(options_.jumps.size() + options_.automatic_jumps));
    }

    void keep_record() {
        if (!options_.record.empty()) {
            record(replay_, run_);
        }
    }

    const SimOptions& options_;
    EndlessRun run_{classic_rules, generated_course(classic_rules, options_.seed)};
    Replay replay_;
    const char* separator_ = "";
    ProgressLine progress_{"Playing", !engine::is_terminal(stdout)};
};

} // namespace

int sim_command(const SimOptions& options) {
    if (!options.record.empty()) {
        engine::require_writable(options.record);
    }
    Simulation(options).run();
    return exit_yes;
}

} // namespace hopstone
