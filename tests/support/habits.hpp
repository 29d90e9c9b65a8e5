#pragma once

#include "game/sim/rules/tuning.hpp"

#include <array>
#include <cstdint>

namespace hopstone::testing {

/// How well a player does who does not look, over some jumps of some seeds.
struct HabitTally {
    static constexpr Millis stride = 10;

    int jumps = 0;
    /// How many of them each hold would land, on any platform further on.
    std::array<int, full_charge / stride + 1> landed_by{};
    /// How many the hold of the jump before would land.
    int landed_by_repeating = 0;

    void add(const HabitTally& more);
    [[nodiscard]] Millis best_hold() const;
    [[nodiscard]] double best_hold_share() const;
    [[nodiscard]] double repeating_share() const { return 1.0 * landed_by_repeating / jumps; }
};

struct JumpBand {
    int first;
    int last;
    /// The most that any constant hold may land under rules 2.
    double limit;
};

inline constexpr std::array jump_bands{JumpBand{3, 20, 0.5}, JumpBand{21, 60, 0.38}, JumpBand{61, 100, 0.28}};
inline constexpr double repeating_limit = 0.35;

using Habits = std::array<HabitTally, jump_bands.size()>;

/// Autoplays a seed, and at each press tries every other hold as well.
Habits habits_on(std::uint64_t seed);

} // namespace hopstone::testing
