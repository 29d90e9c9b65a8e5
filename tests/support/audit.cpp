#include "tests/support/audit.hpp"

#include "game/sim/generator/classic/classic_generator.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/sim/runs/endless_run.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/runs.hpp"

#include <fmt/format.h>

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

/// Under rules 2 the promise is of each platform, and not merely of some platform further on.
std::optional<int> safe_target(const World& world) {
    return world.tuning.aims_at_next ? std::optional(world.platform() + 1) : std::nullopt;
}

/// Returns what is wrong, if anything.
std::string check_window(const World& world, std::optional<int> target, Millis wait,
                         const std::optional<Window>& window) {
    if (!window || window->length() < 100) {
        return "the window is under 100 ms";
    }
    Referee referee(world, target);
    if (!referee.lands_throughout(wait, *window)) {
        return "a hold inside the window misses";
    }
    // The window that is taken has been flown step by step, which would show any fault in coasting.
    constexpr auto coasting = Referee::Flight::coasting;
    for (const Millis end : {window->first, window->last}) {
        const World& landed = referee.after({wait, end});
        if (!Referee(landed, safe_target(landed), coasting).fair(timing_matters(landed))) {
            return fmt::format("there is no fair jump on from a hold of {} ms", end);
        }
        if (long_shot_on_offer(landed) != nullptr && !Referee(landed, landed.platform() + 2, coasting).fair(false)) {
            return fmt::format("the long shot is unfair after a hold of {} ms", end);
        }
    }
    return {};
}

std::string check_long_shot(const World& world, const Window& safe, Audit& audit) {
    const std::optional<Window> window = long_shot_window(world, 0);
    const Millis length = window ? window->length() : 0;
    ++audit.long_shots;
    audit.narrowest_long_shot = std::min(audit.narrowest_long_shot, length);
    audit.widest_long_shot_share =
        std::max(audit.widest_long_shot_share, static_cast<double>(length) / static_cast<double>(safe.length()));
    const std::string fault = check_window(world, world.platform() + 2, 0, window);
    return fault.empty() ? fault : "by the long shot, " + fault;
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
        std::string fault = check_window(run.world(), safe_target(run.world()), choice.jump.wait, choice.window);
        if (choice.window && long_shot_on_offer(run.world()) != nullptr) {
            fault += check_long_shot(run.world(), *choice.window, audit);
        }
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

Score score_with_jitter(std::uint64_t seed, double percent, int most, Autoplayer::LongShotPolicy nerve) {
    EndlessRun run = run_on(seed);
    Autoplayer player(seed, percent, nerve);
    while (!run.over() && run.world().platform() < most) {
        run.play(player.choose(run.world()).jump);
    }
    return run.world().score();
}

} // namespace hopstone::testing
