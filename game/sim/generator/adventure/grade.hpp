#pragma once

#include <array>

namespace hopstone {

/// How hard one grade of the Adventure is.
struct Grade {
    /// The simulated player whom it fits, by their error as a percentage of the hold.
    double error_percent;
    /// A jump's window, as a part of its hold.
    double window_share;
    double shortest_hold;
    double longest_hold;
    /// In metres. Marks widen with the windows, so that each grade's player has about as many perfects.
    double perfect_distance;
};

inline constexpr std::array<Grade, 5> grades{{{20, 0.75, 420, 780, 0.36},
                                              {12, 0.43, 420, 950, 0.25},
                                              {8, 0.275, 420, 1050, 0.19},
                                              {6, 0.18, 480, 1120, 0.15},
                                              {4, 0.105, 800, 1250, 0.15}}};

/// Grades count from 1.
constexpr const Grade& grade_numbered(int number) {
    return grades.at(static_cast<std::size_t>(number - 1));
}

} // namespace hopstone
