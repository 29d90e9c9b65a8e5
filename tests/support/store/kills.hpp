#pragma once

#include <cstdint>
#include <string>

namespace hopstone::testing {

struct KillReport {
    /// Saves that the victims reported as done, and those of them that the store does not hold.
    int stored = 0;
    int lost = 0;
    /// Times that the store did not open cleanly afterwards.
    int troubles = 0;
};

/// Again and again, forks a process that stores runs jump by jump, and kills it at a random moment.
KillReport kill_while_storing(const std::string& folder, int kills, std::uint64_t seed = 1);

} // namespace hopstone::testing
