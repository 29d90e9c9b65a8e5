#pragma once

#include <limits>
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

/// Does a launch, the end of a run, both kinds of backup, a packing, each migration and a mending on a FaultyDisk,
/// with each kind of fault at every `stride`th operation and after the last. A long job takes longer strides, so as
/// to have about `most_cuts`. The store must then open with every run that was acknowledged, and every backup must
/// be sound.
std::vector<PowerCutReport> survey_power_cuts(int stride, int most_cuts = std::numeric_limits<int>::max());

} // namespace hopstone::testing
