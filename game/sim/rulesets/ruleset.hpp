#pragma once

#include "game/sim/rules/tuning.hpp"

#include <array>

namespace hopstone {

/// All that decides how a seed and some inputs play. A released one never changes, so any change
/// that would make the same inputs play differently is a new ruleset, beside the old ones.
struct Ruleset {
    /// As runs, replays and score rows name it.
    int number = 0;
    Tuning tuning{};
};

inline constexpr Ruleset classic_rules{.number = 1};
inline constexpr Ruleset journey_rules{.number = 2, .tuning = {.quick_points = 1, .aims_at_next = true}};

/// Oldest first.
inline constexpr std::array rulesets{classic_rules, journey_rules};
inline constexpr const Ruleset& newest_rules = rulesets.back();

/// Null if this version does not know it.
constexpr const Ruleset* ruleset_numbered(int number) {
    for (const Ruleset& rules : rulesets) {
        if (rules.number == number) {
            return &rules;
        }
    }
    return nullptr;
}

} // namespace hopstone
