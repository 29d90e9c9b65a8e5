#pragma once

#include <string>
#include <vector>

namespace hopstone::testing {

struct PowerCutReport {
    std::string job;
    /// The writes, syncs and deletions that the job makes, and the faults that were tried among them.
    int operations = 0;
    int cases = 0;
    std::vector<std::string> faults{};
};

/// Does a launch, the end of a run, a backup, a migration and a mending on a FaultyDisk, with each kind
/// of fault at every `stride`th operation and after the last. The store must then open with every
/// run that was acknowledged, and every backup must be sound.
std::vector<PowerCutReport> survey_power_cuts(int stride);

} // namespace hopstone::testing
