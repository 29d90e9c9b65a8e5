#pragma once

#include "game/sim/course/solver.hpp"
#include "game/sim/runs/endless_run.hpp"

namespace hopstone {

/// How a jump ended. Stored runs hold these numbers.
enum class JumpEnding : std::uint8_t {
    perfect = 0,
    landed = 1,
    stayed = 2,
    fell = 3,
    crumbled = 4,
    went_back = 5,
    spark = 6,
    crushed = 7,
    stuck = 8,
};

/// What statistics need of one jump, so that they need not prove its course again.
struct JumpNote {
    /// What a gap can have in it. Stored runs hold these bits.
    enum Feature : std::uint8_t { ramp = 1, wall = 2, spring = 4, sparks = 8, moving_obstacle = 16, long_shot = 32 };

    static constexpr Millis drift_span = 100;

    /// The holds that would have landed, for the same press, on the platform that was hit or most likely aimed at.
    std::optional<Window> window{};
    /// From the bottom of the ball to the middle of that platform's top, in decimetres.
    int distance = 0;
    int rise = 0;
    Kind platform = Kind::stone;
    /// The platform's motion, as its index in Motion::path. 0 is still.
    std::size_t motion = 0;
    unsigned features = 0;
    JumpEnding ending = JumpEnding::landed;
    /// How much longer the window's middle is for a press that is `drift_span` later. It is 0 unless a platform moves.
    int drift = 0;

    bool operator==(const JumpNote&) const = default;
};

/// The note on the jump that a run has just made. Making it flies some dozens of holds.
JumpNote note_on_last_jump(const EndlessRun& run);

} // namespace hopstone
