#include "tests/support/audit.hpp"

#include "game/generator/classic/classic_generator.hpp"
#include "game/modes/autoplayer.hpp"
#include "game/modes/endless.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/runs.hpp"

#include <fmt/core.h>

namespace hopstone::testing {
namespace {

void note_features(const World& world, int stretch, Audit& audit) {
    const auto features = features_of(world, stretch);
    for (const std::string_view feature : features) {
        audit.first_seen.emplace(feature, stretch);
    }
    if (stretch >= 30 && stretch <= 150) {
        ++audit.stretches;
        audit.varied_stretches += features == std::vector<std::string_view>{"stone"} ? 0 : 1;
    }
}

/// Returns what is wrong, if anything.
std::string check_jump(const World& world, const Autoplayer::Choice& choice) {
    if (!choice.window || choice.window->length() < 100) {
        return "the window is under 100 ms";
    }
    Referee referee(world);
    if (!referee.lands_throughout(choice.jump.wait, *choice.window)) {
        return "a hold inside the window misses";
    }
    for (const Millis end : {choice.window->first, choice.window->last}) {
        const World& landed = referee.after({choice.jump.wait, end});
        if (!Referee(landed).fair(timing_matters(landed))) {
            return fmt::format("there is no fair jump on from a hold of {} ms", end);
        }
    }
    return {};
}

} // namespace

Audit audit_seed(std::uint64_t seed, int landings) {
    Audit audit;
    EndlessRun run = run_on(seed);
    Autoplayer player(seed);
    for (int noted = 0; run.world().score().landings < landings && !run.over();) {
        const int platform = run.world().platform();
        // Three ahead, since a jump may pass over two.
        while (noted < platform + 3) {
            note_features(run.world(), ++noted, audit);
        }
        const Autoplayer::Choice choice = player.choose(run.world());
        std::string fault = check_jump(run.world(), choice);
        audit.narrowest_window = std::min(audit.narrowest_window, choice.window ? choice.window->length() : 0);
        audit.longest_wait = std::max(audit.longest_wait, choice.jump.wait);
        run.play(choice.jump);
        if (run.over()) {
            fault += " autoplay missed";
        }
        if (!fault.empty()) {
            audit.faults.push_back(fmt::format("seed {}, from platform {}: {}", seed, platform, fault));
        }
    }
    return audit;
}

int landings_with_jitter(std::uint64_t seed, double percent, int most) {
    EndlessRun run = run_on(seed);
    Autoplayer player(seed, percent);
    while (!run.over() && run.world().score().landings < most) {
        run.play(player.choose(run.world()).jump);
    }
    return run.world().score().landings;
}

} // namespace hopstone::testing
