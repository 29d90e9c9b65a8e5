#pragma once

#include "game/modes/replay.hpp"

namespace hopstone {

struct Verdict {
    /// Empty if the replay is valid.
    std::string objection;
    /// What its inputs really score, as far as they were played.
    int score = 0;
};

/// Plays the inputs again from the seed, trusting nothing else, and compares everything.
Verdict verify(const Replay& replay);

} // namespace hopstone
