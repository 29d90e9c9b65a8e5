#pragma once

#include "engine/core/math.hpp"

namespace engine {

/// Maps the wall clock to a simulation's own time, which stands still while the clock is stopped.
/// Nothing is summed from frame to frame, so the frame rate cannot change which step a moment is in.
class StepClock {
public:
    /// Runs on from the start of `step`, at `speed` times real time.
    void start(Millis wall, Tick step, double speed = 1) {
        wall_anchor_ = wall;
        own_anchor_ = start_of(step);
        speed_ = speed;
        running_ = true;
    }
    void stop() { running_ = false; }
    [[nodiscard]] bool running() const { return running_; }

    [[nodiscard]] Millis moment(Millis wall) const {
        return static_cast<Millis>(std::floor(own_ms(static_cast<double>(wall))));
    }

    /// How many steps have passed, with the part of the one in progress.
    [[nodiscard]] double steps(double wall_ms) const { return own_ms(wall_ms) * steps_per_second / 1000; }

private:
    [[nodiscard]] double own_ms(double wall_ms) const {
        return static_cast<double>(own_anchor_) + (wall_ms - static_cast<double>(wall_anchor_)) * speed_;
    }

    Millis wall_anchor_ = 0;
    Millis own_anchor_ = 0;
    double speed_ = 1;
    bool running_ = false;
};

} // namespace engine
