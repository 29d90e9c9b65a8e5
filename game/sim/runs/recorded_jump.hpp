#pragma once

#include "game/sim/runs/replay.hpp"

namespace hopstone {

/// One jump of a replay, with the world that it was made in.
struct RecordedJump {
    /// As the ball came to rest, and then shortly before the press, however long the wait was.
    World at_rest;
    World before_press;
    /// Nothing if the run ended before the jump was made.
    std::optional<Jump> jump{};
    /// The platform that the ball was on afterwards.
    int reached = 0;
};

/// `number` counts from 0, and may be one past the last jump. Nothing if the replay has no ball at rest there, or is
/// under rules that this version does not know.
std::optional<RecordedJump> recorded_jump(const std::shared_ptr<const Replay>& replay, std::size_t number);

/// The number of the jump that ended a run, or else of the one that was still to be made.
std::size_t final_jump_of(const Replay& replay);

} // namespace hopstone
