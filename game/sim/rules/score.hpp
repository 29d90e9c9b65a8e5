#pragma once

#include "game/sim/rules/tuning.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace hopstone {

enum class Result : std::uint8_t { perfect, landed, stayed, missed };

inline constexpr std::array<std::string_view, 4> result_names{"perfect", "landed", "stayed", "missed"};

constexpr std::string_view name_of(Result result) {
    return result_names.at(static_cast<std::size_t>(result));
}

constexpr bool advances(Result result) {
    return result == Result::perfect || result == Result::landed;
}

struct Score {
    int points = 0;
    int jumps = 0;
    int landings = 0;
    int perfects = 0;
    int streak = 0;
    int longest_streak = 0;

    /// Counts a landing, and returns what it is worth.
    int land(int platforms_advanced, bool perfect, const Tuning& tuning) {
        ++landings;
        streak = perfect ? streak + 1 : 0;
        perfects += perfect ? 1 : 0;
        longest_streak = std::max(longest_streak, streak);
        const int worth = platforms_advanced - 1 + (perfect ? std::min(2 * streak, tuning.most_streak_points) : 1);
        points += worth;
        return worth;
    }

    bool operator==(const Score&) const = default;
};

} // namespace hopstone
