#pragma once

#include "game/sim/progress/deeds.hpp"
#include "game/sim/progress/jump_note.hpp"
#include "game/sim/sharing/challenge.hpp"

namespace hopstone {

/// A finished run without its course, which its rules and seed make again.
struct PackedRun {
    /// Dodge has no jumps.
    Challenge inputs;
    std::vector<SteerChange> steering{};
    /// One for each jump.
    std::vector<JumpNote> notes{};
    /// What its jumps did towards the goals.
    Ledger deeds{};
};

/// About 13 bytes for each jump. The layout has the store's version.
std::string bytes_of(const PackedRun& run);

/// Throws engine::BadInput if the bytes are not a run's.
PackedRun packed_run_from(std::string_view bytes);

} // namespace hopstone
