#pragma once

#include "game/rules/tuning.hpp"

#include <map>
#include <string>
#include <vector>

namespace hopstone::testing {

struct Audit {
    /// Each broken promise, in words.
    std::vector<std::string> faults;
    Millis narrowest_window = 1500;
    Millis longest_wait = 0;
    /// The first platform whose stretch shows each feature.
    std::map<std::string, int> first_seen;
    /// Of the stretches to platforms 30 to 150.
    int stretches = 0;
    int varied_stretches = 0;
};

/// Autoplays a seed, and has a Referee check every window, and the next jump from both its ends.
Audit audit_seed(std::uint64_t seed, int landings);

/// How many landings a simulated player with this much error makes, up to `most`.
int landings_with_jitter(std::uint64_t seed, double percent, int most);

} // namespace hopstone::testing
