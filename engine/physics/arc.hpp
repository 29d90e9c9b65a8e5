#pragma once

#include "engine/core/math.hpp"

namespace engine {

/// Motion under constant acceleration, which is exact for flight.
struct Arc {
    Vec2 position{0, 0};
    Vec2 velocity{0, 0};
    Vec2 acceleration{0, 0};

    [[nodiscard]] Vec2 position_at(Seconds time) const {
        return position + (velocity + acceleration * (time / 2)) * time;
    }
    [[nodiscard]] Vec2 velocity_at(Seconds time) const { return velocity + acceleration * time; }
    [[nodiscard]] Arc after(Seconds time) const { return {position_at(time), velocity_at(time), acceleration}; }

    /// No less than the furthest that it gets from its start.
    [[nodiscard]] double reach(Seconds time) const {
        const double speed = std::abs(velocity.x) + std::abs(velocity.y);
        return (speed + (std::abs(acceleration.x) + std::abs(acceleration.y)) * time / 2) * time;
    }
};

struct Drift {
    double distance = 0;
    double speed = 0;
};

/// The exact solution of speed' = acceleration − drag × speed, for drag × time ≤ 1.
inline Drift drift(double speed, double acceleration, double drag, Seconds time) {
    // (e^−x − 1 + x) / x² as a series, which stays accurate as the drag goes to nothing.
    const double x = drag * time;
    double series = 1;
    for (int term = x > 0 ? 19 : 0; term > 2; --term) {
        series = 1 - x * series / term;
    }
    series /= 2;
    const double net = acceleration - drag * speed;
    return {(speed + net * time * series) * time, speed + net * time * (1 - x * series)};
}

} // namespace engine
