#include "engine/data/file.hpp"
#include "engine/os/os.hpp"
#include "game/shell/commands/arguments.hpp"
#include "game/shell/commands/commands.hpp"
#include "game/shell/desktop/terminal.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/sim/runs/replay_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

nlohmann::ordered_json json_of(const std::optional<Window>& window) {
    return window ? nlohmann::ordered_json{window->first, window->last} : nlohmann::ordered_json();
}

/// Prints each jump as it is made, so that a run of any length takes the same memory.
class Simulation {
public:
    explicit Simulation(const SimOptions& options)
        : options_(options), rules_(rules_asked_for(options.mode, options.seed, options.rules, options.grade)),
          seed_(seed_under(rules_, options.seed)), replay_{.table = mode_.table.value(), .seed = seed_} {}

    void run() {
        keep_record();
        fmt::print(R"({{"seed":{},"rules":{},"code":"{}","jumps":[)", seed_, rules_.number,
                   seed_text(seed_, rules_.number));
        for (auto jump = options_.jumps.begin(); jump != options_.jumps.end() && !run_.over(); ++jump) {
            make(*jump, JumpSolver(run_.world()).window(jump->wait));
        }
        Autoplayer player(seed_, options_.jitter_percent);
        for (std::uint64_t made = 0; made < options_.automatic_jumps && !run_.over(); ++made) {
            const Autoplayer::Choice choice = player.choose(run_.world());
            make(choice.jump, choice.window);
        }
        const Score& score = run_.world().score();
        fmt::print("\n],\"score\":{},\"landings\":{},\"over\":{},\"hash\":\"{:016x}\"{}}}\n", score.points,
                   score.landings, run_.over(), run_.hash(), adventure_fields());
        if (!options_.record.empty()) {
            save_replay(replay_, options_.record);
        }
    }

private:
    void make(const Jump& jump, const std::optional<Window>& window) {
        const auto features = features_of(run_.world(), run_.world().platform() + 1);
        const LandId land = platform_piece(run_.world(), run_.world().platform() + 1)->shown_land();
        const std::optional<Window> long_shot = long_shot_window(run_.world(), jump.wait);
        const int before = run_.world().score().points;
        const bool launched = run_.play(jump);
        keep_record();
        const nlohmann::ordered_json line{
            {"wait_ms", jump.wait},
            {"hold_ms", jump.hold},
            {"window_ms", json_of(window)},
            {"long_shot_ms", json_of(long_shot)},
            {"land", name_of(land)},
            {"features", features},
            {"result", name_of(launched ? run_.last_jump().outcome.result : Result::missed)},
            {"points", run_.world().score().points - before}};
        fmt::print("{}\n{}", std::exchange(separator_, ","), line.dump());
        progress_.show(run_.world().score().jumps /
                       static_cast<double>(options_.jumps.size() + options_.automatic_jumps));
    }

    /// Each begins with a comma.
    [[nodiscard]] std::string adventure_fields() const {
        const Inventory* inventory = inventory_of(run_.world());
        if (inventory == nullptr) {
            return {};
        }
        nlohmann::json charms = nlohmann::json::array();
        for (const Charm charm : inventory->charms.all()) {
            charms.push_back(name_of(charm));
        }
        return fmt::format(R"(,"grade":{},"hearts":{},"charms":{},"finished":{})", rules_.tuning.grade,
                           inventory->hearts, charms.dump(), run_.reached_goal());
    }

    void keep_record() {
        if (!options_.record.empty()) {
            record(replay_, run_);
        }
    }

    const SimOptions& options_;
    const Ruleset& rules_;
    std::uint64_t seed_;
    const Mode& mode_ = mode_ranked_in(rules_.tables.front());
    EndlessRun run_{rules_, rules_.course(seed_), mode_.goal};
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
