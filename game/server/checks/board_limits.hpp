#pragma once

#include "game/server/checks/rate_limit.hpp"

#include <cstddef>

namespace hopstone::board_limits {

inline constexpr std::size_t run_bytes = std::size_t{2} * 1024 * 1024;
inline constexpr std::size_t form_bytes = 4096;
inline constexpr std::size_t jumps = 2000;
inline constexpr int players = 10000;
inline constexpr int devices = 20;
inline constexpr int rows = 500;
inline constexpr int whole_runs = 50;
inline constexpr int device_link_seconds = 24 * 3600;

// Limits on the runs that are being verified, or are waiting to be.
inline constexpr std::size_t active_runs = 128;
inline constexpr std::size_t queued_bytes = std::size_t{32} * 1024 * 1024;
/// Larger than the longest challenge. Each player may always queue one run of this size.
inline constexpr std::size_t challenge_bytes = std::size_t{32} * 1024;
inline constexpr std::size_t queued_runs_per_player = 8;

// Rates for each player.
inline constexpr Rate runs{.burst = 60, .seconds_for_each = 1};
inline constexpr Rate changes{.burst = 20, .seconds_for_each = 10};
// Rates for each address. A whole school can be behind one.
inline constexpr Rate joins{.burst = 1000, .seconds_for_each = 10};
inline constexpr Rate wrong_invites{.burst = 50, .seconds_for_each = 30};

} // namespace hopstone::board_limits
