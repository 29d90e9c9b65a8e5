#pragma once

#include "game/sim/rules/score.hpp"
#include "game/sim/rules/tuning.hpp"
#include "game/sim/runs/autoplayer.hpp"

#include <array>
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
    int long_shots = 0;
    Millis narrowest_long_shot = 1500;
    /// The most that a long shot's window was of the safe jump's.
    double widest_long_shot_share = 0;
};

/// Autoplays a seed, and has a Referee check every window, and the next jump from both its ends.
Audit audit_seed(std::uint64_t seed, int landings);

/// What a simulated player with this much error scores, by the end of the run or by platform `most`.
Score score_with_jitter(std::uint64_t seed, double percent, int most,
                        Autoplayer::LongShotPolicy nerve = Autoplayer::LongShotPolicy::plays_safe);

} // namespace hopstone::testing
