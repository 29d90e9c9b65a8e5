#pragma once

#include "engine/core/error.hpp"
#include "game/sim/runs/replay.hpp"

#include <functional>

namespace hopstone {

struct Verdict {
    /// Empty if the replay is valid.
    std::string failure_reason;
    /// What its inputs really score, as far as they were played.
    int score = 0;
};

inline constexpr int wait_seconds_per_jump = 20;

struct VerifyOptions {
    /// A wait on still ground is skipped, but one within reach of a moving piece must be played step
    /// by step. Those may add up to this, and to `waiting_for_each_jump` seconds more for each jump.
    double wait_limit_hours = 2;
    /// Is given the part that is done, from 0 to 1.
    std::function<void(double)> progress = [](double) {};

    [[nodiscard]] Seconds wait_limit(std::size_t jumps) const {
        return wait_limit_hours * 3600 + wait_seconds_per_jump * static_cast<double>(jumps);
    }
};

class PastWaitLimit : public engine::BadInput {
public:
    using BadInput::BadInput;
};

/// Whether its seed is one that its table can have, as a Daily's must be a date's.
bool has_fitting_seed(const Replay& replay, const Ruleset& rules);

/// Plays the inputs again from the seed, trusting nothing else, and compares everything.
/// Throws PastWaitLimit, before it makes the wait that would pass it.
Verdict verify(const Replay& replay, const VerifyOptions& options = {});

} // namespace hopstone
