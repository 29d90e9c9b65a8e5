#pragma once

#include "game/sim/progress/jump_group.hpp"

#include <span>

namespace hopstone {

struct NotedJump {
    Millis hold = 0;
    JumpNote note;
};

/// Holds are measured from the middle of their windows, and are negative if short.
struct GroupStatistics {
    JumpGroup group;
    int jumps = 0;
    int missed = 0;
    double bias_ms = 0;
    double spread_ms = 0;
};

/// An error that a player makes again and again.
struct Habit {
    enum class Kind : std::uint8_t { hold, press };

    /// A hold is short or long. A press is early or late, which shows only on moving platforms.
    Kind kind = Kind::hold;
    /// Nothing for every jump.
    std::optional<JumpGroup> group{};
    /// Negative if short or early.
    double ms = 0;
};

struct JumpStatistics {
    int jumps = 0;
    int missed = 0;
    /// The standard deviation of a hold as a percentage of its window's middle, with any habit taken out. Nothing
    /// until there are enough jumps to say.
    std::optional<double> error_percent{};
    double bias_ms = 0;
    /// Only the groups that have jumps.
    std::vector<GroupStatistics> groups{};
    /// Only if chance is unlikely to have made it.
    std::optional<Habit> habit{};
};

inline constexpr int least_jumps_for_error = 20;
inline constexpr int least_jumps_for_advice = 60;

/// Hops that stay on their platform are left out, since they are mostly meant.
JumpStatistics statistics_of(std::span<const NotedJump> jumps);

} // namespace hopstone
