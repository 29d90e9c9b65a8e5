#pragma once

#include "game/sim/rulesets/adventure.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/sim/runs/mode.hpp"
#include "game/sim/runs/replay.hpp"

#include <string>

namespace hopstone::testing {

/// One road of the Adventure, from its start or from a camp.
struct Road {
    int grade = 1;
    std::uint64_t number = 1;
    int camp = 0;

    [[nodiscard]] Ruleset rules() const { return adventure_mode(camp).applied_to(adventure_rules(grade)); }

    [[nodiscard]] std::uint64_t seed() const { return rules().first_seed + number; }

    [[nodiscard]] EndlessRun run() const { return {rules(), rules().course(seed()), adventure_mode().goal}; }

    /// All of it, proved once for runs that share it.
    [[nodiscard]] std::vector<Piece> pieces() const;
};

/// A simulated player's run, to its end or for this many jumps.
Replay recorded_adventure(const Road& road, double error_percent, int most_jumps = 1000);

/// A jump from here that misses, if there is one.
std::optional<Jump> missing_jump(const World& world);

struct RoadAudit {
    /// Each broken promise, in words.
    std::vector<std::string> faults;
    Millis narrowest_window = full_charge;
    Millis narrowest_charm = full_charge;
    Millis longest_wait = 0;
    int returns = 0;
};

/// Autoplays a road, and has a Referee check every window and charm, the next jump from both ends of each, and the
/// next jump after a return by balloon to each platform.
RoadAudit audit_road(const Road& road);

} // namespace hopstone::testing
