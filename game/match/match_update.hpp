#pragma once

#include "game/sim/rules/events.hpp"

#include <algorithm>
#include <vector>

namespace hopstone {

/// What happens in a match, beyond the events of its world.
enum class Cue : std::uint8_t {
    /// So long passed between two frames that the player has lost track. The clock has stopped.
    stalled,
    /// The charge was set by a notch.
    notched,
    /// The world is at another moment: a missed ball was put back, or a replay was wound.
    leapt,
    /// How far the last release was from its window is now known.
    judged,
    /// A spark is about to join the arena.
    warned,
    /// A spark has touched the plane.
    hit,
    /// The match's entry has changed, and should be stored.
    scored,
    /// Time has passed that must not be had again: a platform is giving way, or has paid.
    waited,
    /// A best was passed in play, or a goal was reached.
    triumphed,
    /// The match has a result.
    ended,
    /// It ended in a win, or in a best that is worth having.
    celebrated,
    /// In a party, another player is to jump, one has lost a life, or that was their last.
    turned,
    lost_life,
    went_out,
};

/// All that has happened in one step, or between two.
struct MatchUpdate {
    bool stepped = false;
    Events events;
    std::vector<Cue> cues;

    [[nodiscard]] bool has(Cue cue) const { return std::find(cues.begin(), cues.end(), cue) != cues.end(); }
};

} // namespace hopstone
