#pragma once

#include "game/sim/runs/endless_run.hpp"

namespace hopstone {

/// A flight that is worth showing slowly. Only its picture is slowed: the run keeps its own time.
struct SlowMoment {
    enum class Cause : std::uint8_t { near_edge, record };

    Cause cause;
    /// The step by which the jump has been decided, and the ball's place then.
    Tick until = 0;
    Vec2 focus{0, 0};
    /// The platform that it is decided at.
    int platform = 0;
    /// After a quick press the camera stays wide, since that player is already judging the next gap.
    bool closes_in = true;
};

/// Chooses the jumps to slow. It lasts from run to run, so that short runs get no more of them than long ones.
class SlowMomentPicker {
public:
    static constexpr int jumps_for_each_moment = 8;
    /// A hold this near to its window's edge is slowed, on either side of it.
    static constexpr Millis near_edge = 15;

    /// Call after each launch. `score_to_pass` is a best that the run has yet to pass.
    std::optional<SlowMoment> pick(const EndlessRun& run, std::optional<int> score_to_pass);

private:
    int jumps_since_ = 0;
};

} // namespace hopstone
