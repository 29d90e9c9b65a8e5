#pragma once

#include <string>
#include <vector>

namespace hopstone::testing {

struct DamageReport {
    int cases = 0;
    /// Cases in which the player was told. In the rest, every run was right.
    int told = 0;
    /// Over those, the runs that were in no backup, and how many of them kept their score.
    int at_risk = 0;
    int rescued = 0;
    /// One for each case that ended in any other way.
    std::vector<std::string> faults;
};

/// Flips one bit in each of `flips` places of a real store, no two the same. A tenth are in its header
/// and schema, where a flip does most harm. Then it cuts the store short at every page.
DamageReport survey_damage(int flips);

} // namespace hopstone::testing
