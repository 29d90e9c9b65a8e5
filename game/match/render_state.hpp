#pragma once

#include "game/match/judgement.hpp"
#include "game/match/slow_moment.hpp"
#include "game/sim/outfits/outfits.hpp"
#include "game/sim/sharing/standings.hpp"

#include <span>

namespace hopstone {

struct GhostState {
    Vec2 position;
    Vec2 previous_position;
    Vec2 velocity;
    bool gone;
    BallId ball;
    /// Nothing for the player's own ghost. A rival's name may be empty.
    std::optional<std::string_view> name;
    /// The platform that the rival fell from, if their run ended in a miss.
    std::optional<int> fell_from;
};

/// All that there is to see of a match of jumps.
struct RenderState {
    const World& world;
    std::optional<Millis> charge{};
    std::optional<Window> window{};
    /// Whether the flight that the charge would make is shown.
    bool arc = false;
    double arc_opacity = 1;
    std::optional<GhostState> ghost{};
    /// The platform that the flag stands on; 0 for none.
    int flag = 0;
    /// The last miss, from when it is judged until the next launch.
    std::optional<Miss> miss{};
    /// The jump that would have landed in its place. Null if none is known.
    const LandingPath* remedy = nullptr;
    /// With none, the ball is the one that the player has chosen.
    std::optional<BallId> ball{};
    bool shows_points = true;
    /// Whether the quick ring and the long shots' marks are shown. They wait until a new player is told of them.
    bool shows_extras = true;
    std::span<const FriendFlag> friends{};
    /// The last jump's, from Cue::slowed on. Null if it has none.
    const SlowMoment* slow_moment = nullptr;
};

} // namespace hopstone
