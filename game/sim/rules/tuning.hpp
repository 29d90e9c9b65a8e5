#pragma once

#include "engine/core/math.hpp"

namespace hopstone {

using engine::Bounds;
using engine::Millis;
using engine::Seconds;
using engine::Tick;
using engine::Vec2;

inline constexpr double ball_radius = 0.25;
/// The ball leaves at vy = launch_slope × vx.
inline constexpr double launch_slope = 2.5;
inline constexpr Millis full_charge = 1500;

/// The numbers that decide how the game plays, in metres and seconds. These defaults are
/// rules 1, which designed courses play by too, so they never change.
struct Tuning {
    double gravity = 50;
    /// A jump covers least_reach + reach_per_second × hold over level ground.
    double least_reach = 0.3;
    double reach_per_second = 6;
    double perfect_distance = 0.15;
    int most_streak_points = 32;
    double spark_radius = 0.11;
    /// Practice's arrow keys, in m/s². It beats gravity, and so also stone's friction.
    double push = 68;
    Millis prize_wait = 2000;
    Tick crumble_steps = 3 * engine::steps_per_second;
    /// A ball that has not come to rest after this many steps has missed.
    Tick longest_flight_steps = 6 * engine::steps_per_second;
    /// Paid for a jump that lands, if it was pressed this soon after reaching a new platform.
    int quick_points = 0;
    Millis quick_wait = 400;
    /// Whether a jump's window is that of the next platform alone, and not of any further on.
    bool aims_at_next = false;

    /// What a run begins with. With none, its first miss ends it.
    int hearts = 0;
    /// The Adventure's grade, from 1, and the gate that the run sets out from, or 0 for the start.
    int grade = 0;
    int camp = 0;
};

} // namespace hopstone
